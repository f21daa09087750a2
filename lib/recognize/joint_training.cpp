#include "recognize/joint_training.hpp"

#include <algorithm>
#include <cmath>

#include "asterism/pca.hpp"
#include "asterism/sift.hpp"
#include "core/math.hpp"
#include "core/random.hpp"
#include "core/rarely_run.hpp"
#include "features/joint_frames.hpp"

namespace asterism {
namespace {

/// Mixes the rows of each half by random plane turns, so that every signature bit carries about as much.
void spread_variance(std::vector<float>& rows) {
  Random random(7);
  for (int turn = 0; turn < 2000; ++turn) {
    const std::size_t half = turn % 2 == 0 ? 0 : kernels::half_size;
    const std::size_t a = random.below(kernels::half_size);
    const std::size_t b = (a + 1 + random.below(kernels::half_size - 1)) % kernels::half_size;
    const Point rotation = math::direction(random.uniform(0, 2 * math::pi));
    for (std::size_t i = 0; i < shape_inputs; ++i) {
      float &first = rows[(half + a) * shape_inputs + i], &second = rows[(half + b) * shape_inputs + i];
      const Point turned = complex_product({first, second}, rotation);
      first = turned.x;
      second = turned.y;
    }
  }
}

std::vector<std::uint8_t> pack_projection(const PcaBasis& basis) {
  std::vector<float> rows(std::size_t{kernels::shape_size} * shape_inputs);
  for (std::size_t axis = 0; axis < kernels::shape_size; ++axis) {
    // Dealt out as ABBA, which gives the halves equal variance.
    float* row = &rows[((axis + 1) / 2 % 2 * kernels::half_size + axis / 2) * shape_inputs];
    // Half-way to whitening: full whitening would amplify the noise in the last axes.
    const float gain = math::pow(std::max(basis.variances[axis], 1e-8f), -0.3f);
    for (std::size_t i = 0; i < sift_size; ++i) {
      row[i] = gain * basis.axis(axis)[i];
      row[sift_size] -= row[i] * basis.mean[i];
    }
  }
  spread_variance(rows);
  float largest = 0;
  for (const float weight : rows) largest = std::max(largest, std::fabs(weight));
  std::vector<std::uint8_t> bytes;
  for (const float weight : rows) {
    const auto word = static_cast<std::uint16_t>(math::round_to_int(weight * 32000 / largest));
    bytes.insert(bytes.end(), {static_cast<std::uint8_t>(word), static_cast<std::uint8_t>(word >> 8)});
  }
  return bytes;
}

}  // namespace

ASTERISM_RARELY_RUN
Result<std::vector<std::uint8_t>> train_joint_tables(Span<const PictureView> pictures,
                                                     const DatabaseOptions& options, const Runtime& runtime) {
  ScaleSpace space;
  const auto frames_of = [&](const PictureView& picture) {
    return detect_joint_frames(picture, {3000, 1000, 4000, options.upsample, true}, space, runtime);
  };
  PcaTrainer trainer(sift_size);
  for (const PictureView& picture : pictures)
    trainer.add(describe_root_sift(space, frames_of(picture).frames, runtime), runtime);
  const Result<PcaBasis> basis = trainer.solve(kernels::shape_size, runtime);
  if (!basis) return basis.error();

  std::vector<std::uint8_t> tables = pack_projection(*basis), descriptors;
  const std::vector<float> projection = unpack_projection(tables);
  for (const PictureView& picture : pictures) {
    const std::vector<std::uint8_t> more = describe_joint(space, {}, frames_of(picture), projection, runtime);
    descriptors.insert(descriptors.end(), more.begin(), more.end());
  }
  const std::vector<std::uint8_t> codebooks = train_codebooks(descriptors, runtime.simd);
  tables.insert(tables.end(), codebooks.begin(), codebooks.end());
  return tables;
}

}  // namespace asterism
