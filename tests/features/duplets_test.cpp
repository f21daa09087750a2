#include "asterism/duplets.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "asterism/exact_scan.hpp"
#include "core/random.hpp"
#include "support/runtimes.hpp"
#include "support/scenes.hpp"

using namespace asterism;
using namespace asterism::testing;

TEST_CASE("pairs are those that sorting all distances gives") {
  Random random(1);
  std::vector<Point> points(300);
  for (Point& point : points) point = {random.uniform(-50, 500), random.uniform(0, 300)};
  for (const PairOptions options : {PairOptions{}, PairOptions{7, 3, 25}}) {
    std::vector<Frame> expected;
    for (const Point from : points) {
      std::vector<Point> ways;
      for (const Point to : points) {
        const float distance = length(to - from);
        if (distance > options.min_distance && distance < options.max_distance) ways.push_back(to - from);
      }
      std::sort(ways.begin(), ways.end(), [](Point a, Point b) { return length(a) < length(b); });
      ways.resize(std::min(ways.size(), options.neighbours));
      for (const Point way : ways) expected.push_back({from + way * 0.5f, way * 0.5f});
    }
    const std::vector<Frame> pairs = pair_points(points, options);
    REQUIRE(pairs.size() == expected.size());
    for (std::size_t i = 0; i < pairs.size(); ++i)
      CHECK(length(pairs[i].centre - expected[i].centre) + length(pairs[i].axis - expected[i].axis) < 1e-3f);
  }
}

TEST_CASE("a duplet's nearest is its own in a turned, scaled and inverted copy") {
  const Image photo = random_picture(2, 160, 120);
  Image copy(280, 280, PixelFormat::rgb);
  const Similarity copy_from_photo = placed(photo, {140, 140}, 1.3f, 70);
  paste(photo, copy_from_photo, copy);
  for (std::uint8_t& value : copy.pixels) value = static_cast<std::uint8_t>(255 - value);

  const Features own = extract_duplets(plane_of(to_grey(photo)));
  REQUIRE(own.frames.size() > 100);
  std::vector<Frame> moved;
  for (const Frame& frame : own.frames) moved.push_back(copy_from_photo(frame));
  const std::vector<std::uint8_t> theirs =
      describe_duplets(local_orientation(plane_of(to_grey(copy))), moved);
  const std::vector<Bytes> sets{own.descriptors};
  const std::vector<Nearby> nearest = scan_nearest(theirs, sets, duplet_size, 1, Metric::l1);
  std::size_t right = 0;
  for (std::size_t i = 0; i < nearest.size(); ++i) right += nearest[i].index == i ? 1 : 0;
  CHECK(right > own.frames.size() * 85 / 100);
}

TEST_CASE("projecting duplets on coordinate axes keeps the order of those values") {
  const Features features = extract_duplets(plane_of(to_grey(random_picture(3, 120, 90))));
  std::vector<float> axes(4 * duplet_size);
  for (std::size_t axis = 0; axis < 4; ++axis) axes[axis * duplet_size + 10 * axis] = 1;
  const std::vector<std::uint8_t> projected = project_duplets(features.descriptors, axes);
  REQUIRE(features.frames.size() > 20);
  REQUIRE(projected.size() == 4 * features.frames.size());
  int disordered = 0, unequal = 0;
  for (std::size_t i = 4; i < projected.size(); ++i) {
    const int before =
        features.descriptor(i / 4)[10 * (i % 4)] - features.descriptor(i / 4 - 1)[10 * (i % 4)];
    const int after = projected[i] - projected[i - 4];
    disordered += before * after < 0 ? 1 : 0;
    unequal += after != 0 ? 1 : 0;
  }
  CHECK(disordered == 0);
  CHECK(unequal > int(projected.size() / 2));
}

TEST_CASE("duplets are identical with every runtime") {
  const Image grey = to_grey(random_picture(4, 150, 101));
  const Features plain = extract_duplets(plane_of(grey), {}, {}, baseline_runtime);
  BackwardExecutor executor;
  for (const Runtime& runtime : other_runtimes(executor)) {
    const Features other = extract_duplets(plane_of(grey), {}, {}, runtime);
    REQUIRE(other.descriptors == plain.descriptors);
    for (std::size_t i = 0; i < plain.frames.size(); ++i)
      CHECK(squared_length(other.frames[i].centre - plain.frames[i].centre) == 0);
  }
}
