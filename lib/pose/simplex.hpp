#pragma once

#include <array>
#include <cstdint>

#include "asterism/geometry.hpp"
#include "asterism/span.hpp"

namespace asterism {

/// Two or three views, by rising number; none if `size` is 0.
struct Simplex {
  std::array<std::uint32_t, 3> views{};
  std::size_t size = 0;

  bool operator==(const Simplex& other) const { return size == other.size && views == other.views; }
};

/// Views further than this many degrees from the query have too little in common with it.
inline constexpr float farthest_neighbour = 60;

/// The views that surround a pose most closely, given the way from it to each: a triangle where there is
/// a good one, and else a pair, as on a turntable.
Simplex surrounding_views(Span<const Point> ways);

/// The shares, adding up to 1, in which a simplex's ways blend to `target`, or as near as they can.
std::array<float, 3> shares_of(const Simplex& simplex, Span<const Point> ways, Point target);

}  // namespace asterism
