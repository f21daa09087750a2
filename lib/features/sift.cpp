#include "asterism/sift.hpp"

#include "core/parallel.hpp"
#include "features/patch_batch.hpp"
#include "features/workspace.hpp"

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
  ScaleSpace own;
  ScaleSpace& space = runtime.workspace != nullptr ? runtime.workspace->buffers().space : own;
  build_scale_space(grey, space, options, runtime);
  Features features;
  features.frames = orient_keypoints(space, space.keypoints, runtime);
  features.descriptors = describe_sift(space, features.frames, runtime);
  features.descriptor_size = sift_size;
  return features;
}

}  // namespace asterism
