// A spot moves almost in proportion as the camera goes round. So the blend of neighbouring views that
// puts every spot where the query has it also blends their poses into the query's.
#pragma once

#include <array>
#include <optional>

#include "asterism/span.hpp"
#include "pose/tracker.hpp"

namespace asterism {

inline constexpr std::size_t most_blended_views = 3;

struct BlendedView {
  Point place;  ///< Its pose, on a chart.
  Span<const Track> tracks;
};

/// The shares, adding up to 1, in which two or three places blend to `target`, or as near as they can.
std::array<float, most_blended_views> shares_of(Span<const Point> places, Point target);

struct Blend {
  Point place;
  float deviation;  ///< Its expected error.
};

/// The query's place on the chart. It stays near `guess` as far as the tracks say little.
std::optional<Blend> blend_views(Span<const QueryPatch> patches, Span<const BlendedView> views, Point guess);

}  // namespace asterism
