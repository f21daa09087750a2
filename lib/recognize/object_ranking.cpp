#include "recognize/object_ranking.hpp"

#include <algorithm>

#include "core/math.hpp"
#include "core/ranking.hpp"
#include "verify/palette.hpp"

namespace asterism {

namespace {

/// Raises the leading scores by how alike the colours are.
void favour_same_colours(Span<float> scores, Span<const SurveyedView> surveyed, Views views,
                         const PictureView& query) {
  const Palette own = palette_of(query);
  if (own.empty()) return;
  for (const std::uint32_t index : rank_descending(scores, 12)) {
    const Palette other = palette_of(views[surveyed[index].view]->thumbnail);
    const float likeness = other.empty() ? 0.6f : palette_likeness(own, other);
    scores[index] *= std::sqrt(1 + 4 * math::pow(likeness, 5));
  }
}

}  // namespace

std::vector<RankedObject> rank_objects(Span<const SurveyedView> surveyed, const Acceptance& acceptance,
                                       Views views, const PictureView& query, bool all_evidence,
                                       std::size_t top) {
  std::vector<float> scores;
  for (std::size_t i = 0; i < surveyed.size(); ++i) {
    // Once a view is surely there, its matches say more than a still surer test does.
    scores.push_back(all_evidence ? standing_of(surveyed[i]) *
                                        math::exp(0.25f * std::min(acceptance.evidence[i], 12.f))
                                  : surveyed[i].verdict.score * surveyed[i].weight);
  }
  if (all_evidence) favour_same_colours(scores, surveyed, views, query);

  const std::vector<std::uint32_t> order = rank_descending(scores);
  std::vector<RankedObject> ranking;
  for (const std::uint32_t index : order) {
    if (ranking.size() == top || !(scores[index] > 0)) break;
    const std::string_view object = views[surveyed[index].view]->object;
    if (std::none_of(ranking.begin(), ranking.end(),
                     [&](const RankedObject& ranked) { return ranked.object == object; })) {
      ranking.push_back({std::string(object), scores[index] / scores[order[0]]});
    }
  }
  return ranking;
}

}  // namespace asterism
