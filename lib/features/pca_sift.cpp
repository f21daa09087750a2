#include "asterism/pca_sift.hpp"

#include <algorithm>
#include <cmath>

#include "core/math.hpp"
#include "core/parallel.hpp"
#include "features/keypoint_features.hpp"
#include "features/patch_batch.hpp"
#include "features/pca_sift_tables.hpp"
#include "kernels/projection.hpp"

namespace asterism {
namespace {

constexpr std::size_t pca_patch_side = kernels::gradient_patch_side;
constexpr std::size_t pca_patch_samples = kernels::gradient_patch_samples;
/// About ten of the keypoint's sigmas wide, and a little more blurred than the keypoint.
constexpr PatchShape pca_sift_patch{kernels::gradient_patch_side, 0.08f, 0.4f};

// A packed axis is its weights plus 128, then little-endian: its mean plus 2³¹ in four bytes, its gain in
// two.
constexpr std::size_t packed_axis_size = PcaSift::packed_size / pca_sift_size;
constexpr double packed_mean_offset = 2147483648.0;

/// Calls `visit(after, before)` with the two samples whose difference each gradient is.
template <class Visit>
void for_each_patch_gradient(const Visit& visit) {
  for (std::size_t y = 1; y < pca_patch_side - 1; ++y) {
    for (std::size_t i = y * pca_patch_side + 1; i < (y + 1) * pca_patch_side - 1; ++i) {
      visit(i + 1, i - 1);
      visit(i + pca_patch_side, i - pca_patch_side);
    }
  }
}

}  // namespace

std::vector<float> patch_gradients(const ScaleSpace& space, Span<const Frame> frames,
                                   const Runtime& runtime) {
  std::vector<float> gradients(frames.size() * pca_sift_gradients);
  PatchBatch batch(pca_sift_patch, runtime.simd);
  for (std::size_t i = 0; i < frames.size() && !space.levels.empty(); ++i) {
    if (i % batch.lanes() == 0) batch.sample(space, frames, i, frames.size());
    const float* patch = batch.patches() + i % batch.lanes();
    const Span<float> own(&gradients[i * pca_sift_gradients], pca_sift_gradients);
    float *next = own.data(), energy = 1;
    for_each_patch_gradient([&](std::size_t after, std::size_t before) {
      *next = patch[after * batch.lanes()] - patch[before * batch.lanes()];
      energy += math::square(*next++);
    });
    for (float& gradient : own) gradient /= std::sqrt(energy);
  }
  return gradients;
}

Result<std::vector<std::uint8_t>> PcaSift::pack(const PcaBasis& basis) {
  if (basis.mean.size() != pca_sift_gradients || basis.variances.size() != pca_sift_size ||
      basis.axes.size() != pca_sift_size * pca_sift_gradients) {
    return Error{ErrorCode::invalid_argument, "a PCA-SIFT basis has 36 axes of 3,042 values"};
  }
  if (!(basis.variances.back() > 1e-9f)) {
    return Error{ErrorCode::invalid_argument, "the patches vary too little to train on"};
  }
  std::vector<std::uint8_t> packed;
  for (std::size_t axis = 0; axis < pca_sift_size; ++axis) {
    // Differences are linear, so an axis over gradients folds into one over the patch's samples.
    std::vector<float> folded(pca_patch_samples);
    float mean = 0, largest = 1e-6f;
    std::size_t i = 0;
    for_each_patch_gradient([&](std::size_t after, std::size_t before) {
      const float weight = basis.axis(axis)[i];
      folded[after] += weight;
      folded[before] -= weight;
      mean += weight * basis.mean[i++];
    });
    for (const float weight : folded) largest = std::max(largest, std::fabs(weight));
    const float unit = largest / 127;
    for (const float weight : folded) packed.push_back(std::uint8_t(128 + math::round_to_int(weight / unit)));
    const auto append = [&](double value, int bytes) {
      const auto number = std::uint32_t(std::clamp(value + 0.5, 0.0, bytes == 2 ? 65535.0 : 4294967295.0));
      for (int k = 0; k < bytes; ++k) packed.push_back(std::uint8_t(number >> 8 * k));
    };
    append(packed_mean_offset + mean / unit * kernels::gradient_length, 4);
    // Partly whitened, or the first few axes would decide every distance.
    append(4e6f * unit * math::pow(basis.variances.back() / basis.variances[axis], 0.25f), 2);
  }
  return packed;
}

PcaSift::PcaSift() : PcaSift(pca_sift_tables()) {}

PcaSift::PcaSift(Bytes packed) : weights_(2 * pca_sift_size * kernels::gradient_patch_pairs) {
  for (std::size_t axis = 0; axis < pca_sift_size; ++axis) {
    const std::uint8_t* bytes = &packed[axis * packed_axis_size];
    for (std::size_t i = 0; i < pca_patch_samples; ++i) {
      weights_[2 * (i / 2 * pca_sift_size + axis) + i % 2] = std::int16_t(*bytes++ - 128);
    }
    const auto word = [&](int first) { return double(bytes[first] + 256 * bytes[first + 1]); };
    means_.push_back(float(word(0) + 65536 * word(2) - packed_mean_offset));
    gains_.push_back(float(word(4)));
  }
}

Result<PcaSift> PcaSift::unpack(Bytes packed) {
  if (packed.size() < packed_size) return Error{ErrorCode::corrupt, "the PCA-SIFT basis is cut short"};
  return PcaSift(packed);
}

std::vector<std::uint8_t> PcaSift::describe(const ScaleSpace& space, Span<const Frame> frames,
                                            const Runtime& runtime) const {
  std::vector<std::uint8_t> descriptors(frames.size() * pca_sift_size, 128);
  if (space.levels.empty()) return descriptors;
  const kernels::ProjectionKernels& projection = kernels::projection_kernels(runtime.simd);
  parallel_ranges(runtime, frames.size(), 32, [&](std::size_t first, std::size_t end) {
    PatchBatch batch(pca_sift_patch, runtime.simd);
    Plane<std::int32_t> pairs(kernels::gradient_patch_pairs * int(batch.lanes()), 1);
    Plane<float> values = batch.make_values(pca_sift_size);
    for (; first < end; first += batch.lanes()) {
      const int count = batch.sample(space, frames, first, end);
      projection.pack_patches(batch.patches(), pairs.row(0));
      projection.project(pairs.row(0), weights_.data(), means_.data(), gains_.data(), values.row(0));
      batch.kernels().normalise(values.row(0), pca_sift_size, 1, pca_sift_length);
      batch.kernels().to_bytes(values.row(0), pca_sift_size, 128, count, pca_sift_size,
                               &descriptors[first * pca_sift_size]);
    }
  });
  return descriptors;
}

Features extract_pca_sift(PlaneView<std::uint8_t> grey, const ScaleSpaceOptions& options,
                          const Runtime& runtime) {
  return keypoint_features(grey, options, runtime, pca_sift_size,
                           [&](const ScaleSpace& space, Span<const Frame> frames) {
                             return PcaSift().describe(space, frames, runtime);
                           });
}

}  // namespace asterism
