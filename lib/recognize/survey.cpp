#include "recognize/survey.hpp"

#include "asterism/hypothesis.hpp"
#include "asterism/reference_point.hpp"
#include "core/math.hpp"
#include "core/parallel.hpp"
#include "core/ranking.hpp"
#include "features/gist.hpp"
#include "kernels/target.hpp"
#include "verify/agreement.hpp"

namespace asterism {
namespace {

/// The views with the most votes have their gists compared, and the best of those are verified.
constexpr std::size_t most_gists = 2500, most_verified = 400;

/// A small object in a large scene has no like gist, so only a likeness beyond the usual counts.
float prior_from_gists(Bytes query, Bytes view, Simd simd) {
  return math::exp(6 * std::max(0.f, gist_likeness(query, view, simd) - 0.2f));
}

/// Within 20 degrees.
bool is_upright(const Consensus& placement) {
  return placement.query_from_view.factor.x > 0.94f * placement.query_from_view.scale();
}

Verdict run_verifier(Verifier verifier, Span<const Match> matches, float query_diagonal,
                     const Runtime& runtime) {
  switch (verifier) {
    case Verifier::vote:
      return verify_by_vote(matches, runtime);
    case Verifier::wgc:
      return verify_by_wgc(matches, {}, runtime);
    case Verifier::reference_point:
      return verify_by_reference_point(matches, query_diagonal, {}, runtime);
    case Verifier::hypothesis:
      return verify_by_hypothesis(matches, {}, runtime);
    default:
      return verify_by_agreement(matches, runtime.simd);
  }
}

}  // namespace

std::vector<SurveyedView> survey_views(Span<const Neighbour> neighbours, const Features& query, Bytes gist,
                                       float query_diagonal, Views views, const Stages& stages,
                                       Verifier verifier, const Runtime& runtime) {
  struct Ballot {
    std::uint32_t view, matches;
    float votes, prior;
  };
  std::vector<Ballot> ballots;
  std::vector<std::uint32_t> places(views.size());  // One more than a view's place in the list at hand, or 0.
  for (const Neighbour& neighbour : neighbours) {
    std::uint32_t& place = places[neighbour.view];
    if (place == 0) {
      ballots.push_back({neighbour.view, 0, 0, 1});
      place = static_cast<std::uint32_t>(ballots.size());
    }
    ++ballots[place - 1].matches;
    ballots[place - 1].votes += neighbour.weight;
  }
  for (Ballot& ballot : ballots) {
    places[ballot.view] = 0;
    ballot.votes *= stages.view_weight(*views[ballot.view]);
  }
  const auto standing = [](const Ballot& ballot) { return ballot.votes * ballot.prior; };
  if (!gist.empty()) {
    ballots = best_by(std::move(ballots), most_gists, standing);
    for (std::size_t i = 0; i < ballots.size(); ++i) {
      // Gists lie far apart in memory.
      const Bytes later = views[ballots[std::min(i + 4, ballots.size() - 1)].view]->gist;
      for (std::size_t at = 0; at < later.size(); at += 64) kernels::prefetch(&later[at]);
      ballots[i].prior = prior_from_gists(gist, views[ballots[i].view]->gist, runtime.simd);
    }
  }
  ballots = best_by(std::move(ballots), most_verified, standing);

  std::vector<SurveyedView> surveyed(ballots.size());
  for (std::size_t i = 0; i < ballots.size(); ++i) {
    surveyed[i].view = ballots[i].view;
    surveyed[i].weight = stages.view_weight(*views[ballots[i].view]);
    surveyed[i].prior = ballots[i].prior;
    surveyed[i].matches.reserve(ballots[i].matches);
    places[ballots[i].view] = static_cast<std::uint32_t>(i + 1);
  }
  for (std::size_t i = 0; i < neighbours.size(); ++i) {
    const Neighbour &neighbour = neighbours[i], &later = neighbours[std::min(i + 24, neighbours.size() - 1)];
    kernels::prefetch(&views[later.view]->frames[later.view_feature]);
    if (places[neighbour.view] == 0) continue;
    surveyed[places[neighbour.view] - 1].matches.push_back(
        {views[neighbour.view]->frame(neighbour.view_feature), query.frames[neighbour.query_feature],
         neighbour.weight, neighbour.view_feature, neighbour.query_feature});
  }
  parallel_for(runtime, surveyed.size(), [&](std::size_t i) {
    surveyed[i].verdict = run_verifier(verifier, surveyed[i].matches, query_diagonal, serial(runtime));
  });
  return surveyed;
}

float standing_of(const SurveyedView& view) {
  const Consensus& best = view.verdict.placements[0];
  const float weight = math::pow(view.weight, 0.3f);
  // Most photos are upright, while chance placements are turned any way.
  const float upright = is_upright(best) ? best.score : 0;
  // The best placement's first match supports only itself.
  return view.prior * std::sqrt(0.3f + weight * view.verdict.score) *
         math::pow(0.1f + weight * (best.score - best.matches[0].weight), 0.2f) *
         math::pow(0.2f + weight * upright, 0.3f);
}

}  // namespace asterism
