#include "asterism/pca.hpp"

#include <cmath>
#include <limits>

#include "core/random.hpp"
#include "doctest/doctest.h"
#include "support/runtimes.hpp"

using namespace asterism;

namespace {

constexpr std::size_t size = 67;

/// Cosines, which are orthonormal.
float planted_axis(std::size_t axis, std::size_t i) {
  return float(std::sqrt(2.0 / size) *
               std::cos(3.141592653589793 * (double(i) + 0.5) * double(axis + 1) / size));
}

/// Every combination of ±spread along nine axes, so that the covariance is known exactly.
std::vector<float> planted_samples() {
  std::vector<float> samples;
  for (unsigned signs = 0; signs < 512; ++signs) {
    for (std::size_t i = 0; i < size; ++i) {
      float value = 1000 + float(i);
      for (std::size_t axis = 0; axis < 9; ++axis) {
        value += planted_axis(axis, i) * float(10 - axis) * ((signs >> axis & 1) != 0 ? 1.f : -1.f);
      }
      samples.push_back(value);
    }
  }
  return samples;
}

}  // namespace

TEST_CASE("PCA finds planted axes and variances, far from the origin") {
  PcaTrainer trainer(size);
  trainer.add(planted_samples());
  CHECK(trainer.sample_count() == 512);
  for (const std::size_t count : {std::size_t{5}, size}) {
    const auto basis = trainer.solve(count);
    REQUIRE(basis);
    CHECK(basis->mean[7] == doctest::Approx(1007));
    for (std::size_t axis = 0; axis < std::min<std::size_t>(count, 9); ++axis) {
      float overlap = 0;
      for (std::size_t i = 0; i < size; ++i) overlap += basis->axis(axis)[i] * planted_axis(axis, i);
      CHECK(std::fabs(overlap) == doctest::Approx(1).epsilon(1e-4));
      CHECK(basis->variances[axis] == doctest::Approx((10 - axis) * (10 - axis)).epsilon(1e-3));
    }
    if (count > 9) CHECK(basis->variances[9] < 1e-3);
  }
}

TEST_CASE("PCA gives the same bits however it is run and fed") {
  Random random(3);
  std::vector<float> samples(300 * size);
  for (float& value : samples) value = random.normal();
  PcaTrainer whole(size);
  whole.add(samples, testing::baseline_runtime);
  const PcaBasis expected = *whole.solve(6, testing::baseline_runtime);
  testing::BackwardExecutor executor;
  for (const Runtime& runtime : testing::other_runtimes(executor)) {
    PcaTrainer single(size);
    for (std::size_t i = 0; i < samples.size(); i += size) single.add({&samples[i], size}, runtime);
    CHECK(single.solve(6, runtime)->axes == expected.axes);
  }
}

TEST_CASE("PCA refuses what it cannot solve, and survives samples with no spread") {
  PcaTrainer trainer(3);
  CHECK_FALSE(trainer.solve(1));
  trainer.add(std::vector<float>(12, 2.f));
  CHECK_FALSE(trainer.solve(0));
  CHECK_FALSE(trainer.solve(4));
  CHECK(trainer.solve(2)->variances == std::vector<float>{0, 0});
  trainer.add(std::vector<float>(3, std::numeric_limits<float>::quiet_NaN()));
  CHECK_FALSE(trainer.solve(1));
}
