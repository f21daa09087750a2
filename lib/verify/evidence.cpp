#include "verify/evidence.hpp"

#include <algorithm>

#include "core/math.hpp"

namespace asterism {
namespace {

/// A block whose edges are more parallel than this has no detail to tell it by.
constexpr float plain_edge = 0.6f;

/// 0 at `from`, 1 at `to`, and level beyond them.
float ramp_between(float value, float from, float to) {
  return std::clamp((value - from) / (to - from), 0.f, 1.f);
}

/// Cb and Cr over brightness, so that shading leaves it alone.
Point hue_at(const Appearance& appearance, Point point, float sigma) {
  const auto value = [&](const ScaleSpace& pyramid) { return grey_at(pyramid.level_for(sigma), point); };
  return Point{value(appearance.colours.blue) - 128, value(appearance.colours.red) - 128} *
         (1 / (value(appearance.luma) + 40));
}

}  // namespace

BlockSummary summarise_blocks(Span<const Block> blocks, int stride) {
  // Overlapping blocks share their say.
  const float share = math::square(float(stride) / kernels::block_side);
  BlockSummary sum;
  // Each mean starts with some blocks of nothing, so that a handful cannot give a high one.
  float all = 1, detailed = 1, on_rim = 4;
  for (const Block& block : blocks) {
    const float weight = share * std::min(1.f, 4 * block.match.edges),
                score = std::max(block.match.score, 0.f);
    const float straightness = length(block.match.direction);
    all += weight;
    sum.likeness += weight * score;
    sum.surprise += weight * std::max(0.f, score - 0.45f - 0.35f * straightness) * (1.15f - straightness);
    if (block.match.inside < 0.9f) {
      on_rim += weight;
      sum.rim += weight * std::max(0.f, score - 0.3f);
    }
    if (straightness >= plain_edge) continue;
    detailed += weight;
    sum.detail += weight * score;
  }
  return {sum.likeness / all, sum.detail / detailed, sum.rim / on_rim, sum.surprise};
}

ColourSummary summarise_colours(Span<const Block> blocks, const Appearance& view, float view_sample,
                                const Appearance& query) {
  if (view.colours.empty() || query.colours.empty()) return {0.25f, 0.3f, 0.1f};
  Point view_sum, query_sum;
  float count = 0, product = 0, view_square = 0, query_square = 0, distance = 0;
  for (const Block& block : blocks) {
    if (block.match.inside < 0.9f) continue;
    const Point a = hue_at(view, block.view, 1.6f * view_sample),
                b = hue_at(query, block.found, 1.6f * block.sample);
    ++count;
    view_sum = view_sum + a;
    query_sum = query_sum + b;
    product += dot(a, b);
    view_square += dot(a, a);
    query_square += dot(b, b);
    distance += std::min(length(a - b), 0.3f);
  }
  if (count == 0) return {0, 0, 0.1f};
  // The constants stand for noise, which keeps colourless things from agreeing or disagreeing.
  const auto cosine = [&](float ab, float aa, float bb, float noise) {
    return ab / std::sqrt((aa + noise * count) * (bb + noise * count));
  };
  return {cosine(product - dot(view_sum, query_sum) / count, view_square - squared_length(view_sum) / count,
                 query_square - squared_length(query_sum) / count, 0.0005f),
          cosine(product, view_square, query_square, 0.005f), distance / count};
}

Confinement measure_confinement(Span<const Block> blocks, Span<const Point> matched) {
  if (blocks.size() < 2) return {};
  float spacing = 1e9f;
  for (std::size_t i = 1; i < blocks.size(); ++i)
    spacing = std::min(spacing, squared_length(blocks[i].view - blocks[i - 1].view));
  float weights[2] = {0.01f, 0.01f}, scores[2] = {};
  for (const Block& block : blocks) {
    if (length(block.match.direction) >= plain_edge) continue;
    float nearest = 1e9f;
    for (const Point point : matched) nearest = std::min(nearest, squared_length(point - block.view));
    // Blocks that straddle the boundary belong to neither side.
    if (nearest > 0.5f * spacing && nearest < 3 * spacing) continue;
    const float weight = std::min(1.f, 4 * block.match.edges);
    weights[nearest < spacing ? 0 : 1] += weight;
    scores[nearest < spacing ? 0 : 1] += weight * block.match.score;
  }
  return {weights[0] / (weights[0] + weights[1]), scores[0] / weights[0], scores[1] / weights[1]};
}

Judgement judge_evidence(Span<const BlockSummary> levels, const ColourSummary& colours,
                         const Confinement& confinement, const FeatureEvidence& features) {
  // A level has a quarter of the next one's blocks, and each is twice as telling.
  float surprise = 0, likeness = 0;
  for (const BlockSummary& level : levels) {
    surprise = 2 * surprise + 0.5f * level.surprise;
    likeness += level.likeness / float(levels.size());
  }
  const BlockSummary& finest = levels[levels.size() - 1];
  const float rim = levels.size() > 1 ? 0.7f * finest.rim + 0.3f * levels[levels.size() - 2].rim : finest.rim;
  Judgement judgement;
  judgement.log_odds = 4.6f * math::log(0.3f + surprise + features.support) +
                       3.3f * std::min(math::log(features.prior), 2.f) + 13.5f * finest.detail + 15.f * rim +
                       4.8f * colours.pattern + 2.6f * colours.hue - 17.8f;
  // A small part that fits well, while the rest fits no better than chance, is a shared logo. A hard view
  // of the real thing fits poorly all over.
  const float logo = ramp_between(confinement.share, 0.25f, 0.19f) *
                     ramp_between(confinement.outside, 0.34f, 0.3f) *
                     ramp_between(confinement.inside - confinement.outside, 0.38f, 0.45f);
  judgement.log_odds -= logo * (std::max(judgement.log_odds, 0.f) + 6);
  judgement.merit = judgement.log_odds + 10.f * likeness - 30.f * colours.distance;
  return judgement;
}

}  // namespace asterism
