// Convex polygons, with their corners clockwise on screen.
#pragma once

#include <vector>

#include "asterism/geometry.hpp"
#include "asterism/span.hpp"

namespace asterism {

using Polygon = std::vector<Point>;

Polygon corners_of(const Box& box);
/// `points` must not be empty.
Box bounds_of(Span<const Point> points);
/// Negative if the corners run the other way.
float area_of(Span<const Point> polygon);
bool contains(Span<const Point> polygon, Point point);
Polygon intersection(Span<const Point> a, Span<const Point> b);
Polygon convex_hull(std::vector<Point> points);
/// Drops the corners that matter least until `count` are left.
Polygon simplified(Polygon polygon, std::size_t count);
Polygon transformed(Span<const Point> points, const Homography& transform);

}  // namespace asterism
