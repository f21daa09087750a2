#include "recognize/second_look.hpp"

#include <algorithm>

#include "core/parallel.hpp"
#include "core/ranking.hpp"

namespace asterism {
namespace {

constexpr std::size_t most_second_looks = 10;
/// Fewer views than this hardly crowd each other.
constexpr std::size_t crowd_size = 25;
/// A leader has at least this share of the best one's standing.
constexpr float leading_share = 0.12f;
/// A placement with this much support needs no more.
constexpr float ample_support = 4;
/// Leaders were picked for their chance matches too, which then count a little less.
constexpr float second_look_weight = 0.9f;

/// The places in `surveyed` of the views worth a second look, or none if their objects are all plain to see.
std::vector<std::uint32_t> doubtful_leaders(Span<const SurveyedView> surveyed, Views views) {
  std::vector<float> standings(surveyed.size());
  std::transform(surveyed.begin(), surveyed.end(), standings.begin(), standing_of);
  std::vector<std::uint32_t> leaders = rank_descending(standings, most_second_looks);
  while (!leaders.empty() && standings[leaders.back()] < leading_share * standings[leaders[0]])
    leaders.pop_back();

  const auto is_settled = [&](std::uint32_t leader) {
    return std::any_of(leaders.begin(), leaders.end(), [&](std::uint32_t other) {
      return views[surveyed[other].view]->object == views[surveyed[leader].view]->object &&
             surveyed[other].verdict.placements[0].score >= ample_support;
    });
  };
  if (std::all_of(leaders.begin(), leaders.end(), is_settled)) return {};
  return leaders;
}

}  // namespace

void look_again(Span<SurveyedView> surveyed, const Features& query, Views views, const Stages& stages,
                const Runtime& runtime) {
  if (views.size() < crowd_size) return;
  const std::vector<std::uint32_t> leaders = doubtful_leaders(surveyed, views);
  if (leaders.empty()) return;

  std::vector<std::shared_ptr<const View>> few(leaders.size());
  std::vector<std::vector<Posting>> postings(leaders.size());
  parallel_for(runtime, leaders.size(), [&](std::size_t i) {
    few[i] = views[surveyed[leaders[i]].view];
    postings[i] = stages.postings(few[i]->descriptors, serial(runtime));
  });
  const InvertedFile index(stages.key_bits(),
                           std::vector<Span<const Posting>>(postings.begin(), postings.end()));
  std::vector<Neighbour> neighbours = stages.search(query, {few, index, {}}, Verifier::automatic, runtime);
  for (Neighbour& neighbour : neighbours) neighbour.weight *= second_look_weight;
  for (SurveyedView& again :
       survey_views(neighbours, query, {}, 0, few, stages, Verifier::automatic, runtime)) {
    SurveyedView& first = surveyed[leaders[again.view]];
    first.matches = std::move(again.matches);
    first.verdict.placements = std::move(again.verdict.placements);
  }
}

}  // namespace asterism
