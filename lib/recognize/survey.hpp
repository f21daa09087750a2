#pragma once

#include <vector>

#include "recognize/stages.hpp"

namespace asterism {

/// A view that the search found much of, and what the verifier made of it.
struct SurveyedView {
  std::uint32_t view = 0;
  std::vector<Match> matches;
  Verdict verdict;
  float weight = 1;  ///< Scales its verdict for the ranking.
};

/// Groups `neighbours` by view, and verifies the views with the most votes.
std::vector<SurveyedView> survey_views(Span<const Neighbour> neighbours, const Features& query,
                                       float query_diagonal, Views views, const Stages& stages,
                                       Verifier verifier, const Runtime& runtime);

}  // namespace asterism
