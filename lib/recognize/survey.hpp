#pragma once

#include <vector>

#include "recognize/stages.hpp"

namespace asterism {

/// A view that the search found much of, and what the verifier made of it.
struct SurveyedView {
  std::uint32_t view = 0;
  std::vector<Match> matches;
  Verdict verdict;
  float weight = 1;  ///< Scales its verdict, so that many features are no advantage.
  float prior = 1;   ///< How much likelier its gist makes it.
};

/// Groups `neighbours` by view, and verifies the views with the most votes. `gist` is the query's, or empty.
std::vector<SurveyedView> survey_views(Span<const Neighbour> neighbours, const Features& query, Bytes gist,
                                       float query_diagonal, Views views, const Stages& stages,
                                       Verifier verifier, const Runtime& runtime);

/// How likely a view is, from its votes, its gist and the default verifier's best placement.
float standing_of(const SurveyedView& view);

}  // namespace asterism
