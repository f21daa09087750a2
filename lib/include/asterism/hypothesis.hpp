// Hypothesis and verification (the patch-duplet paper, eqs. 21-23): each match proposes a whole
// transform, and the one that most other matches agree with wins.
#pragma once

#include <cstddef>

#include "asterism/features.hpp"
#include "asterism/runtime.hpp"
#include "asterism/span.hpp"

namespace asterism {

struct HypothesisOptions {
  /// A match agrees if the errors at both ends of its frame add up to less than this share of its
  /// distance from the hypothesis plus `slack` (eq. 23). Larger forgives more change of viewpoint.
  float max_error = 0.25f;
  /// The paper's constant a, in query pixels: allows for error in the shift.
  float slack = 24;
  /// Only this many of the weightiest matches are tried as hypotheses for each placement.
  std::size_t max_hypotheses = 48;
  /// The most copies to look for.
  std::size_t max_placements = 4;
};

/// Judges one view's matches. A placement has at least two, no two of them at the same place in the view
/// or in the query, and scores the sum of their weights. The verdict's score is the best placement's.
Verdict verify_by_hypothesis(Span<const Match> matches, const HypothesisOptions& options = {},
                             const Runtime& runtime = {});

}  // namespace asterism
