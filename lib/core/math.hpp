// The C library's sin, exp and the like differ in their last bits between platforms. These use only
// arithmetic, which does not, so that a database gives the same answers everywhere.
#pragma once

#include "asterism/geometry.hpp"

namespace asterism::math {

inline constexpr float pi = 3.14159265358979f;
constexpr float radians(float angle) { return angle * (pi / 180); }
constexpr float degrees(float angle) { return angle * (180 / pi); }
constexpr float square(float x) { return x * x; }
/// Halves go away from zero. Unlike std::lround, this is inlined. `x` must fit.
constexpr int round_to_int(float x) { return static_cast<int>(x + (x < 0 ? -0.5f : 0.5f)); }

/// (cos, sin) of an angle in radians.
Point direction(float angle);
/// The angle of a vector in radians, from -pi to pi; 0 for the null vector.
float angle_of(Point vector);
float exp(float x);
/// `x` must be positive.
float log(float x);
/// `base` must not be negative.
float pow(float base, float exponent);

}  // namespace asterism::math
