#include "verify/block_survey.hpp"

#include <algorithm>

#include "core/math.hpp"
#include "features/patch_batch.hpp"

namespace asterism {
namespace {

/// A block's sides, as they fall in the query.
struct BlockAxes {
  Point across, down;
};

BlockAxes axes_at(const Homography& h, Point view, Point query, float step) {
  const float factor = step / h.depth(view);
  return {(Point{h.m[0], h.m[3]} - query * h.m[6]) * factor,
          (Point{h.m[1], h.m[4]} - query * h.m[7]) * factor};
}

std::vector<Block> place_blocks(const Appearance& view, const Appearance& query,
                                const Homography& query_from_thumbnail, const BlockGrid& grid) {
  const ScaleLevel& level = view.luma.levels[grid.level];
  // Centred, and let hang over the edge by a sample rather than lose a row.
  const auto first_centre = [&](int side) {
    return kernels::block_side / 2 - 1 + std::max(side + 1 - kernels::block_side, 0) % grid.stride / 2;
  };
  struct Guide {
    Point view, offset;
    float trust;
  };
  std::vector<Guide> guides;
  for (const Block& guide : grid.guides) {
    if (guide.trust > 0.2f)
      guides.push_back({guide.view, guide.found - query_from_thumbnail(guide.view),
                        guide.trust * (1.1f - length(guide.slide))});
  }
  const float nearness = 1 / math::square(12.f * level.step);
  const auto offset_at = [&](Point at) {
    Point sum;
    float total = 0.03f;
    for (const Guide& guide : guides) {
      const float weight =
          guide.trust * math::square(std::max(0.f, 1 - 0.25f * nearness * squared_length(guide.view - at)));
      sum = sum + guide.offset * weight;
      total += weight;
    }
    return sum * (1 / total);
  };

  std::vector<Block> blocks;
  for (int y = first_centre(level.plane.height()); y <= level.plane.height() - kernels::block_side / 2;
       y += grid.stride) {
    for (int x = first_centre(level.plane.width()); x <= level.plane.width() - kernels::block_side / 2;
         x += grid.stride) {
      Block block;
      block.view = level.origin + Point{float(x), float(y)} * level.step;
      if (!view.mask.levels.empty() && grey_at(view.mask.level_for(2.5f * level.step), block.view) < 50.f)
        continue;
      if (!(query_from_thumbnail.depth(block.view) > 0)) continue;
      block.expected = query_from_thumbnail(block.view) + offset_at(block.view);
      const BlockAxes axes = axes_at(query_from_thumbnail, block.view, block.expected, level.step);
      block.sample = std::sqrt(std::fabs(cross(axes.across, axes.down)));
      const Point at = block.expected;
      if (std::min({at.x, at.y, float(query.width - 1) - at.x, float(query.height - 1) - at.y}) >=
              1.5f * block.sample &&
          block.sample > 0) {
        blocks.push_back(block);
      }
    }
  }
  return blocks;
}

/// Across the mean gradient, whose angle is given doubled.
Point along_edges(Point doubled) {
  const float size = length(doubled);
  const Point across = doubled.x > -0.999f * size ? Point{size + doubled.x, doubled.y} : Point{0, 1};
  return {-across.y, across.x};
}

}  // namespace

std::vector<Block> survey_blocks(const Appearance& view, const Appearance& query,
                                 const Homography& query_from_thumbnail, const BlockGrid& grid, Simd simd) {
  std::vector<Block> blocks = place_blocks(view, query, query_from_thumbnail, grid);
  const kernels::PatchKernels& patches = kernels::patches_kernels(simd);
  const auto lanes = std::size_t(patches.lanes);
  const auto room = [&](int values) { return Plane<float>(values * patches.lanes, 1); };
  Plane<float> views = room(kernels::block_patch_side * kernels::block_patch_side),
               masks = room(kernels::block_patch_side * kernels::block_patch_side);
  Plane<float> queries = room(kernels::search_patch_side * kernels::search_patch_side),
               scratch = room(kernels::block_scratch);
  const bool masked = !view.mask.levels.empty();
  const float step = view.luma.levels[grid.level].step;

  for (std::size_t first = 0; first < blocks.size(); first += lanes) {
    const auto block_in = [&](std::size_t lane) -> Block& {
      return blocks[std::min(first + lane, blocks.size() - 1)];
    };
    kernels::PatchGrid grids[kernels::max_lanes];
    const auto sample_view = [&](const ScaleSpace& pyramid, Plane<float>& out) {
      for (std::size_t lane = 0; lane < lanes; ++lane)
        grids[lane] = grid_on(pyramid.levels[grid.level], block_in(lane).view, {step, 0}, {0, step});
      patches.sample(grids, kernels::block_patch_side, out.row(0));
    };
    sample_view(view.luma, views);
    if (masked) sample_view(view.mask, masks);
    BlockAxes axes[kernels::max_lanes];
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      const Block& block = block_in(lane);
      axes[lane] = axes_at(query_from_thumbnail, block.view, block.expected, step);
      grids[lane] = grid_on(query.luma.level_for(0.75f * block.sample), block.expected, axes[lane].across,
                            axes[lane].down);
    }
    patches.sample(grids, kernels::search_patch_side, queries.row(0));

    kernels::BlockMatch matches[kernels::max_lanes];
    kernels::blocks_kernels(simd).match_blocks(views.row(0), masked ? masks.row(0) : nullptr, queries.row(0),
                                               scratch.row(0), matches);
    for (std::size_t lane = 0; lane < std::min(lanes, blocks.size() - first); ++lane) {
      const auto in_query = [&](Point samples) {
        return axes[lane].across * samples.x + axes[lane].down * samples.y;
      };
      Block& block = block_in(lane);
      block.match = matches[lane];
      block.found = block.expected + in_query(block.match.shift);
      block.trust =
          math::square(std::max(0.f, block.match.score - 0.3f) * 2) * std::min(1.f, 4 * block.match.edges);
      const Point along = in_query(along_edges(block.match.direction));
      block.slide = along * (length(block.match.direction) / (length(along) + 1e-9f));
    }
  }
  return blocks;
}

}  // namespace asterism
