#include "core/polygon.hpp"

#include <doctest/doctest.h>

#include "core/random.hpp"

using namespace asterism;

namespace {

std::vector<Point> cloud(Random& random, Point corner, int count) {
  std::vector<Point> points(std::size_t(count), corner);
  for (Point& point : points) point = point + Point{random.uniform(0, 60), random.uniform(0, 60)};
  return points;
}

}  // namespace

TEST_CASE("a hull turns one way and holds all its points, and a simpler one loses little") {
  Random random(1);
  for (int round = 0; round < 20; ++round) {
    const std::vector<Point> points = cloud(random, {}, 200);
    const Polygon hull = convex_hull(points);
    for (std::size_t i = 0; i < hull.size(); ++i) {
      const Point side = hull[(i + 1) % hull.size()] - hull[i];
      float least = 0;
      for (const Point point : points) least = std::min(least, cross(side, point - hull[i]));
      CHECK(least > -1e-3f);
    }
    const Polygon fewer = simplified(hull, 8);
    CHECK(fewer.size() == std::min<std::size_t>(hull.size(), 8));
    CHECK(area_of(fewer) > 0.9f * area_of(hull));
  }
}

TEST_CASE("an intersection has the area that counting points gives") {
  Random random(2);
  for (int round = 0; round < 10; ++round) {
    const Polygon a = convex_hull(cloud(random, {}, 9)),
                  b = convex_hull(cloud(random, {float(round) * 7, 10}, 9));
    int count = 0;
    for (int y = 0; y < 120; ++y) {
      for (int x = 0; x < 120; ++x) {
        const Point point{float(x) / 2, float(y) / 2};
        count += contains(a, point) && contains(b, point) ? 1 : 0;
      }
    }
    CHECK(std::fabs(area_of(intersection(a, b)) - float(count) / 4) < 5);
  }
  CHECK(area_of(corners_of({1, 2, 11, 7})) == 50);
}
