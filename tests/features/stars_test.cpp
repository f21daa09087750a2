#include "asterism/stars.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "core/math.hpp"
#include "features/junctions.hpp"
#include "support/scenes.hpp"

using namespace asterism;
using namespace asterism::testing;

namespace {

constexpr Point middle{31.3f, 32.6f};

/// Four sectors that meet at `middle`.
Image crossing(float angle) {
  return shaded(64, 64, [axis = math::direction(angle)](Point p) {
    return dot(p - middle, axis) * cross(p - middle, axis) > 0 ? 200 : 50;
  });
}

Image straight_edge(Point normal) {
  return shaded(64, 64, [&](Point p) { return dot(p - middle, normal) > 0 ? 200 : 50; });
}

}  // namespace

TEST_CASE("local orientation points across an edge, and ignores smooth shading") {
  for (const float angle : {0.f, 0.5f, 2.f}) {
    const Point normal = math::direction(angle);
    const OrientationField field = local_orientation(plane_of(straight_edge(normal)));
    const Point on_edge{field.x.at(31, 33), field.y.at(31, 33)};
    CHECK(length(on_edge) > 0.5f);
    CHECK(std::fabs(cross(on_edge, normal)) < 0.03f * length(on_edge));
  }
  const Image slope = shaded(64, 64, [](Point p) { return 10 + 3 * p.x; });
  CHECK(local_orientation(plane_of(slope), {1, 1, 0}).x.at(32, 32) == doctest::Approx(3).epsilon(0.001));
  CHECK(std::fabs(local_orientation(plane_of(slope)).x.at(32, 32)) < 1e-3f);
}

TEST_CASE("the star, circle and simple measures tell their patterns apart") {
  const auto at_middle = [](const Image& image) {
    const StarMeasures measures = measure_stars(local_orientation(plane_of(image)), 4);
    return std::array{measures.star.at(31, 33), measures.circle.at(31, 33), measures.simple.at(31, 33)};
  };
  const auto star = at_middle(crossing(0.4f)), edge = at_middle(straight_edge(math::direction(0.4f))),
             disc = at_middle(shaded(64, 64, [](Point p) { return length(p - middle) < 6 ? 200 : 50; }));
  CHECK(star[0] > 8 * star[1]);
  CHECK(disc[1] > 8 * disc[0]);
  CHECK(edge[2] > 0.97f);
  CHECK(std::max(star[2], disc[2]) < 0.15f);
}

TEST_CASE("a star point lies where the edges meet, and none on a straight edge") {
  for (const StarInhibition inhibition : {StarInhibition::simple, StarInhibition::simple_and_circle}) {
    StarOptions options;
    options.inhibition = inhibition;
    for (const float angle : {0.f, 0.3f, 0.9f}) {
      const std::vector<Point> stars = detect_stars(local_orientation(plane_of(crossing(angle))), options);
      REQUIRE(!stars.empty());
      // The nearest pixel is 0.5 away. Edges have width, so one step of eq. 15 goes only part of the way.
      CHECK(length(stars[0] - middle) < 0.33f);
    }
    CHECK(detect_stars(local_orientation(plane_of(straight_edge({1, 0}))), options).empty());
  }
}

TEST_CASE("star points off the mask are left out") {
  const Image grey = to_grey(random_picture(1, 128, 96));
  const Image mask = shaded(128, 96, [](Point p) { return p.x < 63.5f ? 255 : 0; });
  const std::vector<Point> stars = detect_stars(local_orientation(plane_of(grey)), {}, plane_of(mask));
  CHECK(stars.size() > 10);
  for (const Point star : stars) CHECK(star.x < 67);
}

TEST_CASE("the default method's junctions lie at a crossing, and not on a straight edge") {
  const auto junctions_of = [](const Image& image) {
    ScaleSpace space;
    build_scale_space(plane_of(image), space, {false});
    return detect_junctions(space.levels[0], 0.35f, {});
  };
  const std::vector<Keypoint> found = junctions_of(crossing(0.3f));
  CHECK(std::any_of(found.begin(), found.end(),
                    [](const Keypoint& k) { return length(k.position - middle) < 1; }));
  CHECK(junctions_of(straight_edge({1, 0})).empty());
}
