#include "recognize/survey.hpp"

#include "asterism/hypothesis.hpp"
#include "asterism/reference_point.hpp"
#include "core/parallel.hpp"
#include "core/ranking.hpp"
#include "verify/agreement.hpp"

namespace asterism {
namespace {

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

std::vector<SurveyedView> survey_views(Span<const Neighbour> neighbours, const Features& query,
                                       float query_diagonal, Views views, const Stages& stages,
                                       Verifier verifier, const Runtime& runtime) {
  struct Ballot {
    std::uint32_t view, matches;
    float votes;
  };
  std::vector<Ballot> ballots;
  std::vector<std::uint32_t> places(views.size());  // One more than a view's place in the list at hand, or 0.
  for (const Neighbour& neighbour : neighbours) {
    std::uint32_t& place = places[neighbour.view];
    if (place == 0) {
      ballots.push_back({neighbour.view, 0, 0});
      place = static_cast<std::uint32_t>(ballots.size());
    }
    ++ballots[place - 1].matches;
    ballots[place - 1].votes += neighbour.weight;
  }
  for (const Ballot& ballot : ballots) places[ballot.view] = 0;
  ballots = best_by(std::move(ballots), 400, [&](const Ballot& ballot) {
    return ballot.votes * stages.view_weight(*views[ballot.view]);
  });

  std::vector<SurveyedView> surveyed(ballots.size());
  for (std::size_t i = 0; i < ballots.size(); ++i) {
    surveyed[i].view = ballots[i].view;
    surveyed[i].weight = stages.view_weight(*views[ballots[i].view]);
    surveyed[i].matches.reserve(ballots[i].matches);
    places[ballots[i].view] = static_cast<std::uint32_t>(i + 1);
  }
  for (const Neighbour& neighbour : neighbours) {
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

}  // namespace asterism
