#include "asterism/sift.hpp"

#include "core/parallel.hpp"
#include "features/keypoint_features.hpp"
#include "features/patch_batch.hpp"

namespace asterism {

std::vector<std::uint8_t> describe_sift(const ScaleSpace& space, Span<const Frame> frames,
                                        const Runtime& runtime) {
  std::vector<std::uint8_t> descriptors(frames.size() * sift_size);
  if (space.levels.empty()) return descriptors;
  parallel_ranges(runtime, frames.size(), 64, [&](std::size_t first, std::size_t end) {
    PatchBatch batch(sift_patch, runtime.simd);
    Plane<float> histograms = batch.make_values(sift_size);
    for (; first < end; first += batch.lanes()) {
      const int count = batch.sample(space, frames, first, end);
      batch.kernels().gradient_histograms(batch.patches(), histograms.row(0));
      batch.kernels().normalise(histograms.row(0), sift_size, 0.2f, 512);
      batch.kernels().to_bytes(histograms.row(0), sift_size, 0, count, sift_size,
                               &descriptors[first * sift_size]);
    }
  });
  return descriptors;
}

Features extract_sift(PlaneView<std::uint8_t> grey, const ScaleSpaceOptions& options,
                      const Runtime& runtime) {
  return keypoint_features(grey, options, runtime, sift_size,
                           [&](const ScaleSpace& space, Span<const Frame> frames) {
                             return describe_sift(space, frames, runtime);
                           });
}

}  // namespace asterism
