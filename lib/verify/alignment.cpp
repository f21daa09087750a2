#include "verify/alignment.hpp"

#include <algorithm>

#include "asterism/fitting.hpp"
#include "core/math.hpp"
#include "core/polygon.hpp"

namespace asterism {
namespace {

/// How far a block lies from where `transform` puts it, in samples squared. Sliding along an edge counts
/// less.
float squared_miss(const Block& block, const Homography& transform) {
  const Point miss = (block.found - transform(block.view)) * (1 / block.sample);
  return std::max(0.f, squared_length(miss) - math::square(dot(miss, block.slide)));
}

float block_trust(const Block& block) {
  return math::square(std::max(0.f, block.match.score - 0.3f) * 2) * std::min(1.f, 4 * block.match.edges);
}

/// Moves the transform towards where the blocks were found.
Homography refit_to_blocks(Span<const Block> blocks, Homography transform, const Stiffness& stiffness) {
  std::vector<Correspondence> pairs;
  std::vector<Point> slides;
  std::vector<const Block*> used;
  for (const Block& block : blocks) {
    if (block_trust(block) < 0.02f) continue;
    pairs.push_back({block.view, block.found});
    slides.push_back(block.slide);
    used.push_back(&block);
  }
  if (pairs.size() < 4) return transform;
  std::vector<float> weights(pairs.size());
  for (const float tolerance : {3.f, 1.2f, 0.7f}) {
    for (std::size_t i = 0; i < used.size(); ++i) {
      weights[i] = block_trust(*used[i]) /
                   math::square(1 + squared_miss(*used[i], transform) / math::square(tolerance));
    }
    transform = fit_homography(pairs, weights, stiffness, slides).value_or(transform);
  }
  return transform;
}

struct Tally {
  float support = 0, weight = 0, score = 0;
  float mean() const { return score / (weight + 1); }
};

Tally tally_blocks(Span<const Block> blocks, const Homography& transform, int stride) {
  Tally tally;
  const float share = math::square(float(stride) / kernels::block_side);
  for (const Block& block : blocks) {
    const float weight = share * std::min(1.f, 4 * block.match.edges);
    const float score = block.match.score - 0.03f * squared_miss(block, transform);
    tally.weight += weight;
    tally.score += weight * std::max(score, 0.f);
    tally.support += weight * std::max(0.f, score - 0.5f) * 2;
  }
  return tally;
}

}  // namespace

std::optional<Alignment> align_view(const View& view, const MatchFit& start, const Appearance& query,
                                    Simd simd) {
  Appearance seen;
  build_brightness(view.thumbnail, seen, {nullptr, nullptr, simd});
  build_colour_pyramids(view.thumbnail, seen.colours, {nullptr, nullptr, simd});
  if (seen.luma.levels.empty() || query.luma.levels.empty()) return {};
  const Similarity& view_from_thumbnail = view.thumbnail.photo_from_picture;
  Homography transform = start.query_from_view * Homography(view_from_thumbnail);

  // The part of the view that falls inside the query decides how coarse and how fine to look.
  const Polygon shown = intersection(transformed(view.outline, start.query_from_view),
                                     corners_of({0, 0, float(query.width), float(query.height)}));
  const float area = area_of(transformed(shown, transform.inverse()));
  if (!(area > 64)) return {};
  const float scale = std::sqrt(area_of(shown) / area);
  const auto blocks_at = [&](std::size_t level) {
    return area / math::square(kernels::block_side * seen.luma.levels[level].step);
  };
  std::size_t finest = 0, coarsest = 0;
  while (finest + 1 < seen.luma.levels.size() && seen.luma.levels[finest].step * scale < 0.7f) ++finest;
  while (coarsest + 1 < seen.luma.levels.size() && (coarsest < finest || blocks_at(coarsest + 1) > 5.f))
    ++coarsest;

  Alignment alignment;
  const float reach = 0.5f * std::sqrt(area);
  const bool sure_start = start.inliers.size() >= 12U;
  for (std::size_t level = coarsest + 1; level-- > finest;) {
    const BlockGrid grid{
        level, std::clamp(static_cast<int>(kernels::block_side * std::sqrt(blocks_at(level) / 20.f)), 4,
                          kernels::block_side)};
    std::vector<Block> blocks = survey_blocks(seen, query, transform, grid, simd);
    const float coarseness = math::square(seen.luma.levels[level].step / reach);
    const Stiffness stiffness{coarseness * 30.f, coarseness * 200.f, reach};
    const auto refit = [&] {
      const Homography next = refit_to_blocks(blocks, transform, stiffness);
      if (is_plausible(next * Homography(view_from_thumbnail.inverse()), view)) transform = next;
    };
    if (level == coarsest && !sure_start) {
      if (tally_blocks(blocks, transform, grid.stride).mean() < 0.2f) return {};
      refit();
      blocks = survey_blocks(seen, query, transform, grid, simd);
    }
    if (level != coarsest || level == finest || !sure_start) refit();
    const Tally tally = tally_blocks(blocks, transform, grid.stride);
    if (!sure_start && tally.mean() < 0.3f && level == coarsest) return {};
    alignment.evidence =
        std::max(alignment.evidence, tally.support * std::min(1.f, 4 * tally.support / (tally.weight + 1)));
    alignment.likeness += tally.mean() / float(coarsest + 1 - finest);
    alignment.fitting.clear();
    for (const Block& block : blocks) {
      if (block.match.score > 0.55f && squared_miss(block, transform) < 2)
        alignment.fitting.push_back({view_from_thumbnail(block.view), block.found});
    }
  }
  alignment.evidence = alignment.evidence - 6.f;
  alignment.query_from_view = transform * Homography(view_from_thumbnail.inverse());
  return alignment;
}

}  // namespace asterism
