#include "core/polygon.hpp"

#include <algorithm>

#include "core/ranking.hpp"

namespace asterism {

Polygon corners_of(const Box& box) {
  return {{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
}

Box bounds_of(Span<const Point> points) {
  Box box{points[0].x, points[0].y, points[0].x, points[0].y};
  for (const Point p : points) {
    box = {std::min(box.left, p.x), std::min(box.top, p.y), std::max(box.right, p.x),
           std::max(box.bottom, p.y)};
  }
  return box;
}

float area_of(Span<const Point> polygon) {
  float twice = 0;
  for (std::size_t i = 2; i < polygon.size(); ++i)
    twice += cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
  return twice / 2;
}

bool contains(Span<const Point> polygon, Point point) {
  for (std::size_t i = 0, before = polygon.size() - 1; i < polygon.size(); before = i++) {
    if (cross(polygon[i] - polygon[before], point - polygon[before]) < 0) return false;
  }
  return polygon.size() >= 3;
}

Polygon intersection(Span<const Point> a, Span<const Point> b) {
  // Sutherland and Hodgman: cut `a` by each side of `b` in turn.
  Polygon kept(a.begin(), a.end()), cut;
  for (std::size_t side = 0, start = b.size() - 1; side < b.size(); start = side++) {
    const auto inward = [&](Point p) { return cross(b[side] - b[start], p - b[start]); };
    cut.clear();
    for (std::size_t i = 0, before = kept.size() - 1; i < kept.size(); before = i++) {
      const float from = inward(kept[before]), to = inward(kept[i]);
      if ((from < 0) != (to < 0))
        cut.push_back(kept[before] + (kept[i] - kept[before]) * (from / (from - to)));
      if (to >= 0) cut.push_back(kept[i]);
    }
    kept.swap(cut);
  }
  return kept;
}

Polygon convex_hull(std::vector<Point> points) {
  if (points.size() < 3) return points;
  // Andrew's monotone chain, on points ordered by x and then by y.
  points = best_by(std::move(points), SIZE_MAX, [](Point p) { return -(p.y + 0.f); });
  points = best_by(std::move(points), SIZE_MAX, [](Point p) { return -(p.x + 0.f); });
  Polygon hull;
  for (int chain = 0; chain < 2; ++chain) {
    const std::size_t start = hull.size();
    for (const Point p : points) {
      while (hull.size() >= start + 2 && cross(hull.back() - hull[hull.size() - 2], p - hull.back()) <= 0)
        hull.pop_back();
      hull.push_back(p);
    }
    hull.pop_back();
    std::reverse(points.begin(), points.end());
  }
  return hull;
}

Polygon simplified(Polygon polygon, std::size_t count) {
  while (polygon.size() > count) {
    const std::size_t size = polygon.size();
    const auto worth = [&](std::size_t i) {
      return cross(polygon[i] - polygon[(i + size - 1) % size], polygon[(i + 1) % size] - polygon[i]);
    };
    std::size_t least = 0;
    for (std::size_t i = 1; i < size; ++i) {
      if (worth(i) < worth(least)) least = i;
    }
    polygon.erase(polygon.begin() + static_cast<std::ptrdiff_t>(least));
  }
  return polygon;
}

Polygon transformed(Span<const Point> points, const Homography& transform) {
  Polygon result(points.size());
  std::transform(points.begin(), points.end(), result.begin(), transform);
  return result;
}

}  // namespace asterism
