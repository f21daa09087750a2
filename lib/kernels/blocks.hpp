// Finds small blocks of a view in a query by the directions of their edges, a block to each lane.
#pragma once

#include "asterism/geometry.hpp"
#include "asterism/runtime.hpp"

namespace asterism::kernels {

/// A block is this many gradients wide, and is sought this many samples each way.
inline constexpr int block_side = 8, block_reach = 3;
inline constexpr int block_patch_side = block_side + 1,
                     search_patch_side = block_patch_side + 2 * block_reach;

/// Lengths are in samples, and brightness in grey levels.
struct BlockMatch {
  Point shift;
  float score;  ///< 1 if the edges are the same, and about 0 if they are unrelated.
  /// The mean of the view's edges with their angles doubled: of length 1 for one straight edge.
  Point direction;
  float edges;                          ///< How much of the block has edges, from 0 to 1.
  float inside;                         ///< How much of it lies clear of the mask's edge.
  float view_contrast, query_contrast;  ///< The root mean square gradient of that part.
};

struct BlockKernels {
  /// Patches are as PatchKernels::sample makes them. `masks` may be null. Writes a match for every lane.
  void (*match_blocks)(const float* views, const float* masks, const float* queries, float* scratch,
                       BlockMatch* matches);
};

/// Values in each lane of `scratch`.
inline constexpr int block_scratch = 3 * block_side * block_side + 4 * search_patch_side * search_patch_side;

const BlockKernels& blocks_kernels(Simd simd);

}  // namespace asterism::kernels
