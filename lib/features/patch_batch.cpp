#include "features/patch_batch.hpp"

#include <algorithm>

namespace asterism {

PatchBatch::PatchBatch(const PatchShape& shape, Simd simd)
    : kernels_(kernels::patches_kernels(simd)),
      shape_(shape),
      patches_(make_values(shape.side * shape.side)) {}

int PatchBatch::sample(const ScaleSpace& space, Span<const Frame> frames, std::size_t first,
                       std::size_t end) {
  kernels::PatchGrid grids[kernels::max_lanes];
  for (std::size_t lane = 0; lane < lanes(); ++lane) {
    const Frame& frame = frames[std::min(first + lane, end - 1)];
    const Point step = frame.axis * shape_.spacing;
    grids[lane] =
        grid_on(space.level_for(length(frame.axis) * shape_.blur), frame.centre, step, {-step.y, step.x});
  }
  kernels_.sample(grids, shape_.side, patches_.row(0));
  return static_cast<int>(std::min(lanes(), end - first));
}

}  // namespace asterism
