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

/// Moves the transform towards where the blocks were found.
Homography refit_to_blocks(Span<const Block> blocks, Homography transform, const Stiffness& stiffness) {
  std::vector<Correspondence> pairs;
  std::vector<Point> slides;
  std::vector<const Block*> used;
  for (const Block& block : blocks) {
    if (block.trust < 0.02f) continue;
    pairs.push_back({block.view, block.found});
    slides.push_back(block.slide);
    used.push_back(&block);
  }
  if (pairs.size() < 4) return transform;
  std::vector<float> weights(pairs.size());
  for (const float tolerance : {3.f, 1.2f, 0.7f}) {
    for (std::size_t i = 0; i < used.size(); ++i) {
      weights[i] =
          used[i]->trust / math::square(1 + squared_miss(*used[i], transform) / math::square(tolerance));
    }
    transform = fit_homography(pairs, weights, stiffness, slides).value_or(transform);
  }
  return transform;
}

}  // namespace

std::optional<Alignment> align_view(const View& view, const MatchFit& start, const FeatureEvidence& features,
                                    const Appearance& query, Simd simd) {
  Appearance seen;
  build_brightness(view.thumbnail, seen, {nullptr, nullptr, simd});
  if (seen.luma.levels.empty() || query.luma.levels.empty()) return {};
  const Homography view_from_thumbnail = view.thumbnail.photo_from_picture,
                   thumbnail_from_view = view.thumbnail.photo_from_picture.inverse();
  Homography transform = start.query_from_view * view_from_thumbnail;

  // The part of the view that falls inside the query decides how coarse and how fine to look.
  const Polygon shown = intersection(transformed(view.outline, start.query_from_view),
                                     corners_of({0, 0, float(query.width), float(query.height)}));
  const float area = area_of(transformed(shown, transform.inverse()));
  if (!(area > 64)) return {};
  const float scale = std::sqrt(area_of(shown) / area), reach = 0.5f * std::sqrt(area);
  const auto step_at = [&](std::size_t level) { return seen.luma.levels[level].step; };
  const auto blocks_at = [&](std::size_t level) {
    return area / math::square(kernels::block_side * step_at(level));
  };
  std::size_t finest = 0, coarsest = 0;
  while (finest + 1 < seen.luma.levels.size() && step_at(finest) * scale < 0.7f) ++finest;
  while (coarsest + 1 < seen.luma.levels.size() && (coarsest < finest || blocks_at(coarsest + 1) > 5.f))
    ++coarsest;

  std::vector<Block> blocks;
  const auto look = [&](std::size_t level) {
    // Where blocks would be few, they overlap.
    const int stride = std::clamp(static_cast<int>(kernels::block_side * std::sqrt(blocks_at(level) / 20.f)),
                                  4, kernels::block_side);
    blocks = survey_blocks(seen, query, transform,
                           {level, stride, level == coarsest ? Span<const Block>() : blocks}, simd);
    return summarise_blocks(blocks, stride);
  };
  const auto refit = [&](std::size_t level) {
    const float coarseness = math::square(step_at(level) / reach);
    const Homography next =
        refit_to_blocks(blocks, transform, {coarseness * 30.f, coarseness * 200.f, reach});
    if (is_plausible(next * thumbnail_from_view, view)) transform = next;
  };
  const auto hopeless = [&](const BlockSummary& summary, float least) {
    return summary.likeness + 0.08f * features.support < least;
  };

  std::vector<BlockSummary> levels{look(coarsest)};
  // Many matches place a view better than coarse blocks do.
  if (start.inliers.size() < 12U) {
    if (hopeless(levels[0], 0.25f)) return {};
    refit(coarsest);
    levels[0] = look(coarsest);
    if (hopeless(levels[0], 0.33f)) return {};
    refit(coarsest);
  }
  for (std::size_t level = coarsest; level-- > finest;) {
    levels.push_back(look(level));
    if (hopeless(levels.back(), 0.28f)) return {};
    refit(level);
  }

  build_colour_pyramids(view.thumbnail, seen.colours, {nullptr, nullptr, simd});
  std::vector<Point> matched;
  for (const Match& match : start.inliers) matched.push_back(thumbnail_from_view(match.view.centre));
  const Confinement confinement = measure_confinement(blocks, matched);
  Alignment alignment{
      transform * thumbnail_from_view,
      judge_evidence(levels, summarise_colours(blocks, seen, step_at(finest), query), confinement, features),
      {}};
  for (const Block& block : blocks) {
    if (block.match.score > 0.55f + 0.25f * length(block.slide))
      alignment.fitting.push_back({view_from_thumbnail(block.view), block.found});
  }
  return alignment;
}

}  // namespace asterism
