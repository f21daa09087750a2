// Coordinates are pixels with y down, and pixel centres lie at whole numbers.
#pragma once

#include <array>
#include <cmath>

namespace asterism {

/// A position or a vector; also a complex number x + iy.
struct Point {
  float x = 0, y = 0;
};

constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
constexpr Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }
constexpr float dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
constexpr float cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
constexpr float squared_length(Point a) { return dot(a, a); }
inline float length(Point a) { return std::sqrt(dot(a, a)); }
constexpr Point complex_product(Point a, Point b) { return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x}; }
constexpr Point complex_quotient(Point a, Point b) { return Point{dot(a, b), cross(b, a)} * (1 / dot(b, b)); }

struct Box {
  float left = 0, top = 0, right = 0, bottom = 0;
};

/// Where a feature lies, how large it is and which way it points. A duplet's points are centre ± axis;
/// a keypoint's axis is three times its sigma long.
struct Frame {
  Point centre, axis;
};

/// Turns and scales by the complex number `factor`, then shifts.
struct Similarity {
  Point factor{1, 0};
  Point shift{};

  constexpr Point operator()(Point p) const { return complex_product(factor, p) + shift; }
  constexpr Frame operator()(const Frame& f) const {
    return {(*this)(f.centre), complex_product(factor, f.axis)};
  }
  float scale() const { return length(factor); }
  constexpr Similarity inverse() const {
    const Point undo = complex_quotient({1, 0}, factor);
    return {undo, complex_product(undo, shift) * -1};
  }
};

/// `b` first, then `a`.
constexpr Similarity operator*(const Similarity& a, const Similarity& b) {
  return {complex_product(a.factor, b.factor), a(b.shift)};
}

/// The transform that lays one frame on another: all that a single match says.
constexpr Similarity similarity_between(const Frame& from, const Frame& to) {
  const Point factor = complex_quotient(to.axis, from.axis);
  return {factor, to.centre - complex_product(factor, from.centre)};
}

/// A perspective map of the plane, as a 3×3 matrix by rows.
struct Homography {
  std::array<float, 9> m{1, 0, 0, 0, 1, 0, 0, 0, 1};

  constexpr Homography() = default;
  constexpr explicit Homography(const std::array<float, 9>& rows) : m(rows) {}
  constexpr Homography(const Similarity& s)
      : m{s.factor.x, -s.factor.y, s.shift.x, s.factor.y, s.factor.x, s.shift.y, 0, 0, 1} {}

  /// Positive where `p` lies in front of the camera.
  constexpr float depth(Point p) const { return m[6] * p.x + m[7] * p.y + m[8]; }
  constexpr Point operator()(Point p) const {
    return Point{m[0] * p.x + m[1] * p.y + m[2], m[3] * p.x + m[4] * p.y + m[5]} * (1 / depth(p));
  }
  Homography inverse() const;
  /// The similarity closest to this map around `p`.
  Similarity around(Point p) const;
};

/// `b` first, then `a`.
Homography operator*(const Homography& a, const Homography& b);

/// One spot of an object, in an enrolled view and in a query.
struct Correspondence {
  Point view, query;
};

/// The direction from which a camera sees an object, in degrees.
struct Pose {
  float azimuth = 0;    ///< Around the object's upright axis; wraps at 360.
  float elevation = 0;  ///< Above the object's equator, from -90 to 90.
};

}  // namespace asterism
