// From a verifier's rough consensus to a transform that may have perspective.
#pragma once

#include <optional>
#include <vector>

#include "asterism/features.hpp"
#include "match/view.hpp"

namespace asterism {

struct MatchFit {
  Homography query_from_view;
  std::vector<Match> inliers;
  std::vector<float> trust;  ///< For each inlier: 1 if it lies just where it should.
};

/// Whether the view lands in front of the camera, unmirrored, and neither squeezed flat nor shrunk to a
/// speck.
bool is_plausible(const Homography& query_from_view, const View& view);

/// Starts from `consensus` and grows through all the view's `matches`. None if it makes no sense.
std::optional<MatchFit> fit_matches(const Consensus& consensus, Span<const Match> matches, const View& view);

}  // namespace asterism
