#include "asterism/pca_sift.hpp"

#include <cmath>

#include "asterism/exact_scan.hpp"
#include "asterism/picture.hpp"
#include "doctest/doctest.h"
#include "support/runtimes.hpp"
#include "support/scenes.hpp"

using namespace asterism;

namespace {

Picture picture_of(const Image& image) {
  Picture picture;
  make_picture(image, picture);
  return picture;
}

/// Smooth waves over the x or the y gradients, with falling variances.
PcaBasis wave_basis() {
  PcaBasis basis{std::vector<float>(pca_sift_gradients, 0.002f), {}, {}};
  for (std::size_t axis = 0; axis < pca_sift_size; ++axis) {
    const std::size_t across = axis / 2 % 6, down = axis / 12;
    for (std::size_t i = 0; i < pca_sift_gradients; ++i) {
      const std::size_t x = i / 2 % 39, y = i / 78;
      const double wave = std::cos(0.08 * double(x * across)) * std::cos(0.08 * double(y * down));
      basis.axes.push_back(i % 2 == axis % 2 ? float(wave / 20) : 0);
    }
    basis.variances.push_back(0.1f / float(axis + 1));
  }
  return basis;
}

}  // namespace

TEST_CASE("PCA-SIFT's folded bytes give what projecting all 3,042 gradients gives") {
  ScaleSpace space;
  build_scale_space(picture_of(testing::random_picture(1, 160, 120)).luma, space);
  keep_best(space.keypoints, 70);
  const std::vector<Frame> frames = orient_keypoints(space, space.keypoints);
  REQUIRE(frames.size() >= 70);
  const PcaBasis basis = wave_basis();
  const std::vector<std::uint8_t> packed = *PcaSift::pack(basis);
  const PcaSift describer = *PcaSift::unpack(packed);
  const std::vector<std::uint8_t> found = describer.describe(space, frames, testing::baseline_runtime);
  const std::vector<float> gradients = patch_gradients(space, frames);
  double worst = 0;
  for (std::size_t frame = 0; frame < frames.size(); ++frame) {
    double values[pca_sift_size] = {}, energy = 0;
    for (std::size_t axis = 0; axis < pca_sift_size; ++axis) {
      for (std::size_t i = 0; i < pca_sift_gradients; ++i) {
        values[axis] += basis.axis(axis)[i] * (gradients[frame * pca_sift_gradients + i] - basis.mean[i]);
      }
      values[axis] /= std::pow(basis.variances[axis], 0.25);
      energy += values[axis] * values[axis];
    }
    for (std::size_t axis = 0; axis < pca_sift_size; ++axis) {
      const double expected =
          std::fmin(std::fmax(128 + pca_sift_length * values[axis] / std::sqrt(energy), 0), 255);
      worst = std::fmax(worst, std::fabs(found[frame * pca_sift_size + axis] - expected));
    }
  }
  CHECK(worst < 3);
  testing::BackwardExecutor executor;
  for (const Runtime& runtime : testing::other_runtimes(executor))
    CHECK(describer.describe(space, frames, runtime) == found);
}

TEST_CASE("PCA-SIFT matches a turned, scaled and dimmed copy") {
  const Image picture = testing::random_picture(2, 160, 120);
  Image scene(260, 260, PixelFormat::rgb);
  const Similarity planted = testing::placed(picture, {130, 130}, 1.3f, 50);
  testing::paste(picture, planted, scene);
  for (std::uint8_t& value : scene.pixels) value = std::uint8_t(30 + value * 2 / 3);
  const Features view = extract_pca_sift(picture_of(picture).luma),
                 query = extract_pca_sift(picture_of(scene).luma);
  const std::vector<Nearby> nearest =
      scan_nearest(view.descriptors, std::vector<Bytes>{query.descriptors}, pca_sift_size, 1, Metric::l2);
  std::size_t right = 0;
  for (std::size_t i = 0; i < nearest.size(); ++i) {
    right += length(planted(view.frames[i].centre) - query.frames[nearest[i].index].centre) < 2 ? 1 : 0;
  }
  CHECK(right > 50);
  CHECK(2 * right > nearest.size());
}

TEST_CASE("PCA-SIFT refuses a basis of the wrong shape") {
  CHECK_FALSE(PcaSift::pack({}));
  CHECK_FALSE(PcaSift::unpack(std::vector<std::uint8_t>(PcaSift::packed_size - 1)));
}
