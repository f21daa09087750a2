#include "features/gist.hpp"

#include <doctest/doctest.h>

#include "core/math.hpp"
#include "core/random.hpp"
#include "features/joint_descriptor.hpp"

using namespace asterism;
using kernels::half_size, kernels::joint_size, kernels::shape_size;

namespace {

/// Keypoints of a dozen kinds, which `world` decides, each with noise.
Features keypoints_of(std::uint64_t world, std::uint64_t seed, int count, bool coloured = true) {
  Random noise(seed);
  Features features{{}, {}, joint_size};
  for (int i = 0; i < count; ++i) {
    Random kind(100 * world + noise.below(12));
    features.frames.push_back({{}, math::direction(kind.uniform(0, 7) + noise.uniform(0, 0.3f))});
    for (int byte = 0; byte < joint_size; ++byte) {
      const std::uint32_t usual = kind.below(254),
                          value = (noise.below(4) == 0 ? noise.below(254) : usual) + 2;
      const std::uint32_t kept = byte < half_size ? 255 : (coloured ? 254 : 0);
      features.descriptors.push_back(static_cast<std::uint8_t>(value & kept));
    }
  }
  return features;
}

}  // namespace

TEST_CASE("a gist holds the signs of the shapes' products, with every instruction set") {
  const Features features = keypoints_of(1, 1, 151);
  const std::vector<std::uint8_t> gist = describe_gist(features, Simd::baseline);
  const auto value = [&](std::size_t feature, int i) {
    return (features.descriptor(feature)[i % half_size] >> 4 * (i / half_size) & 15) - 7.5;
  };
  int wrong = 0;
  for (int row = 0; row < shape_size; ++row) {
    for (int column = 0; column < shape_size; ++column) {
      double sum = 0;
      for (std::size_t i = 0; i < features.frames.size(); ++i) sum += value(i, row) * value(i, column);
      wrong += (gist[8 * row + column / 8] >> column % 8 & 1) != int{sum > 0} ? 1 : 0;
    }
  }
  CHECK(wrong == 0);
  for (const Simd simd : {Simd::avx2, Simd::avx512}) CHECK(describe_gist(features, simd) == gist);
}

TEST_CASE("gists are alike for the same kinds of keypoint, and lacking colour is no likeness") {
  const auto likeness = [](const Features& a, const Features& b) {
    return gist_likeness(describe_gist(a, Simd::avx512), describe_gist(b, Simd::avx512), Simd::avx512);
  };
  CHECK(likeness(keypoints_of(1, 1, 500), keypoints_of(1, 2, 300)) > 0.6f);
  CHECK(std::fabs(likeness(keypoints_of(1, 1, 500), keypoints_of(2, 2, 300))) < 0.1f);
  CHECK(std::fabs(likeness(keypoints_of(1, 1, 500, false), keypoints_of(2, 2, 300, false))) < 0.1f);
  CHECK(likeness(keypoints_of(1, 1, 0), keypoints_of(1, 1, 0)) == 0);
}
