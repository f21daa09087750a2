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
  /// For each surveyed view, how far its best placement was from hopeless, in log odds; 0 if it was not
  /// tested.
  std::vector<float> evidence;
};

/// `weighed` says that the placements come from the default verifier.
Acceptance accept_placements(Span<const SurveyedView> surveyed, Views views, const Appearance& query,
                             bool weighed, float min_confidence, const Runtime& runtime);

}  // namespace asterism
