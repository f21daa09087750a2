// The direct test of a placement: align the view's thumbnail with the query, coarse to fine, and see how
// much of it is there. The outcome does not depend on what else is enrolled.
#pragma once

#include <optional>
#include <vector>

#include "match/view.hpp"
#include "verify/block_survey.hpp"
#include "verify/match_fit.hpp"

namespace asterism {

struct Alignment {
  Homography query_from_view;
  /// Log odds that the view is really there.
  float evidence = 0;
  /// How closely it fits, to choose among views and lookalikes at one place.
  float likeness = 0;
  /// The centres of the blocks that fit.
  std::vector<Correspondence> fitting;
};

/// None if the placement is hopeless.
std::optional<Alignment> align_view(const View& view, const MatchFit& start, const Appearance& query,
                                    Simd simd);

}  // namespace asterism
