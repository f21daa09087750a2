// A spot at depth z moves by about z · sin θ towards a camera that is θ away. The views' directions are
// known, so their tracks give every spot's depth and the query's direction at once.
#pragma once

#include <cstddef>
#include <optional>

#include "asterism/span.hpp"
#include "pose/tracker.hpp"

namespace asterism {

inline constexpr std::size_t most_fitted_views = 3;

struct TrackedView {
  Point way;  ///< From a guess at the query's pose to the view's, as way_between gives it.
  Span<const Track> tracks;
};

struct RigidFit {
  Point way;        ///< From the guess to the query's pose.
  float explained;  ///< About how many sure tracks the shape explains.
};

/// Needs no view to be upright, and lets azimuth run either way round. With two views, the side of the
/// line between them on which the result lies means nothing. Stays near the guess as far as the tracks say
/// little. None if they say next to nothing.
std::optional<RigidFit> fit_rigid(Span<const QueryPatch> patches, Span<const TrackedView> views, Simd simd);

}  // namespace asterism
