#pragma once

#include <cstddef>

#include "asterism/dog.hpp"
#include "asterism/span.hpp"
#include "kernels/patches.hpp"

namespace asterism {

/// A grid given in the image's pixels, on one of its levels.
inline kernels::PatchGrid grid_on(const ScaleLevel& level, Point centre, Point step, Point row_step) {
  const float shrink = 1 / level.step;
  return {level.plane, (centre - level.origin) * shrink, step * shrink, row_step * shrink};
}

/// How a frame is sampled. Lengths are in axes of the frame.
struct PatchShape {
  int side;
  float spacing;
  float blur;
};

/// Turned patches around as many frames as the kernels have lanes.
class PatchBatch {
 public:
  PatchBatch(const PatchShape& shape, Simd simd);

  const kernels::PatchKernels& kernels() const { return kernels_; }
  std::size_t lanes() const { return std::size_t(kernels_.lanes); }
  /// Aligned room for `count` values in each lane.
  Plane<float> make_values(int count) const { return {count * kernels_.lanes, 1}; }

  /// Samples the frames from `first` up to `end`, or as many of them as fit, and returns how many.
  int sample(const ScaleSpace& space, Span<const Frame> frames, std::size_t first, std::size_t end);
  const float* patches() const { return patches_.row(0); }

 private:
  const kernels::PatchKernels& kernels_;
  PatchShape shape_;
  Plane<float> patches_;
};

inline constexpr PatchShape sift_patch{kernels::sift_patch_side, 1.f / 3, 1 / axis_per_sigma};

}  // namespace asterism
