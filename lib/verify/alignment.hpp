// The direct test of a placement: align the view's thumbnail with the query, coarse to fine, and see how
// much of it is there. The outcome does not depend on what else is enrolled.
#pragma once

#include <optional>
#include <vector>

#include "match/view.hpp"
#include "verify/evidence.hpp"
#include "verify/match_fit.hpp"

namespace asterism {

struct Alignment {
  Homography query_from_view;
  Judgement judgement;
  /// The centres of the blocks that fit.
  std::vector<Correspondence> fitting;
};

/// None if the placement is hopeless.
std::optional<Alignment> align_view(const View& view, const MatchFit& start, const FeatureEvidence& features,
                                    const Appearance& query, Simd simd);

}  // namespace asterism
