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
};

struct BlockGrid {
  std::size_t level = 0;  ///< Of the view's pyramid: a sample is one of its pixels.
  int stride = kernels::block_side;
};

/// The blocks that lie on the view's mask and inside the query.
std::vector<Block> survey_blocks(const Appearance& view, const Appearance& query,
                                 const Homography& query_from_thumbnail, const BlockGrid& grid, Simd simd);

struct Tint {
  float luma = 0;
  Point chroma;  ///< Cb and Cr around 0.
};

/// The mean colour around each point, blurred by about `sigma`.
std::vector<Tint> tints_at(const Appearance& appearance, Span<const Point> points, float sigma);

}  // namespace asterism
