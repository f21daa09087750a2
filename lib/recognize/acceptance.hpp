// Which of the verifier's placements are really there.
#pragma once

#include <vector>

#include "recognize/finding.hpp"
#include "recognize/survey.hpp"
#include "verify/block_survey.hpp"

namespace asterism {

struct Acceptance {
  /// One for each copy of each object, surest first.
  std::vector<Finding> findings;
  /// For each surveyed view, the best log odds that it is there, or 0 if they are against it or untested.
  std::vector<float> evidence;
};

Acceptance accept_placements(Span<const SurveyedView> surveyed, Views views, const Appearance& query,
                             float min_confidence, const Runtime& runtime);

}  // namespace asterism
