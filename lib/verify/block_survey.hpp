// Lays a view's thumbnail on a query, and finds how each small block of it fits there.
#pragma once

#include <vector>

#include "asterism/picture.hpp"
#include "image/pyramid.hpp"
#include "kernels/blocks.hpp"

namespace asterism {

struct Block {
  Point view;  ///< Its centre, in the thumbnail.
  /// Where it was sought and where it fits best, in the query.
  Point expected, found;
  /// The way along its edges in the query, and of length 1 if they are all parallel.
  Point slide;
  float sample = 0;  ///< Query pixels to a sample.
  kernels::BlockMatch match{};
  /// How far to believe `found`, from 0 to about 2.
  float trust = 0;
};

struct BlockGrid {
  std::size_t level = 0;  ///< Of the view's pyramid: a sample is one of its pixels.
  int stride = kernels::block_side;
  /// The blocks of a coarser level. Where those were found off the transform, as on a thing with depth,
  /// these are sought off it too.
  Span<const Block> guides{};
};

/// The blocks that lie on the view's mask and inside the query.
std::vector<Block> survey_blocks(const Appearance& view, const Appearance& query,
                                 const Homography& query_from_thumbnail, const BlockGrid& grid, Simd simd);

}  // namespace asterism
