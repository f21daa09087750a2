// Which of the verifier's placements get the direct test, and in what order.
#pragma once

#include <vector>

#include "core/polygon.hpp"
#include "recognize/survey.hpp"
#include "verify/alignment.hpp"

namespace asterism {

struct Candidate {
  std::size_t surveyed;
  const Consensus* consensus;
};

/// A candidate that has been through the direct test.
struct Trial {
  Candidate candidate;
  const View* view;
  MatchFit fit;
  Alignment alignment;
  Polygon outline;

  float log_odds() const { return alignment.judgement.log_odds; }
};

/// Every placement, best first.
std::vector<Candidate> list_candidates(Span<const SurveyedView> surveyed);

/// Tests candidates in order until many have failed, and leaves out the hopeless. `weighed` says that they
/// come from the default verifier.
std::vector<Trial> run_trials(Span<const Candidate> candidates, Span<const SurveyedView> surveyed,
                              Views views, const Appearance& query, bool weighed, const Runtime& runtime);

/// Of a sample of the matches.
float share_inside(Span<const Match> matches, const Polygon& outline);
float share_inside(Span<const Correspondence> pairs, const Polygon& outline);

constexpr float share_to_lie_within = 0.5f;

inline bool lies_within(const Consensus& consensus, const Polygon& outline) {
  return share_inside(consensus.matches, outline) > share_to_lie_within;
}

}  // namespace asterism
