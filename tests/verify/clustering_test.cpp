#include "asterism/clustering.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "core/random.hpp"
#include "doctest/doctest.h"
#include "support/runtimes.hpp"

using namespace asterism;

namespace {

/// Joins the closest pair again and again, with each link summed over all pairs of points.
std::vector<std::uint32_t> naive_agglomeration(const std::vector<PointMass>& points, double threshold) {
  const std::size_t count = points.size();
  std::vector<std::uint32_t> labels(count);
  std::iota(labels.begin(), labels.end(), 0U);
  for (;;) {
    std::vector<double> sums(count * count), masses(count * count);
    for (std::size_t i = 0; i < count; ++i) {
      for (std::size_t j = 0; j < count; ++j) {
        if (labels[i] >= labels[j]) continue;
        const double mass = double(points[i].mass) * points[j].mass;
        sums[labels[i] * count + labels[j]] += mass * squared_length(points[i].position - points[j].position);
        masses[labels[i] * count + labels[j]] += mass;
      }
    }
    double least = threshold * threshold;
    std::size_t closest = 0;
    for (std::size_t pair = 0; pair < sums.size(); ++pair) {
      if (masses[pair] == 0 || sums[pair] / masses[pair] >= least) continue;
      least = sums[pair] / masses[pair];
      closest = pair;
    }
    if (closest == 0 || count == 0) return labels;
    std::replace(labels.begin(), labels.end(), std::uint32_t(closest % count),
                 std::uint32_t(closest / count));
  }
}

}  // namespace

TEST_CASE("RNN chains give the clusters of naive agglomeration") {
  Random random(11);
  testing::BackwardExecutor executor;
  for (int trial = 0; trial < 40; ++trial) {
    std::vector<PointMass> points(random.below(50));
    for (PointMass& point : points)
      point = {{random.uniform(0, 100), random.uniform(0, 100)}, random.uniform(0.1f, 5)};
    const float threshold = random.uniform(2, 70);
    const std::vector<std::uint32_t> expected = naive_agglomeration(points, threshold);
    CHECK(cluster_points(points, threshold, testing::baseline_runtime) == expected);
    for (const Runtime& runtime : testing::other_runtimes(executor))
      CHECK(cluster_points(points, threshold, runtime) == expected);
  }
}

TEST_CASE("clustering joins equal points and leaves points that are not finite alone") {
  const float infinity = std::numeric_limits<float>::infinity(),
              nan = std::numeric_limits<float>::quiet_NaN();
  const std::vector<PointMass> points{{{1, 1}},        {{nan, 1}}, {{1, 1}},
                                      {{infinity, 0}}, {{1, 1}},   {{infinity, 0}}};
  CHECK(cluster_points(points, 1) == std::vector<std::uint32_t>{0, 1, 0, 3, 0, 5});
  CHECK(cluster_points(points, nan) == std::vector<std::uint32_t>{0, 1, 2, 3, 4, 5});
}
