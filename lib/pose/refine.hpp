#pragma once

#include <optional>

#include "asterism/runtime.hpp"
#include "match/view.hpp"

namespace asterism {

/// An enrolled view that has a pose.
struct PosedView {
  const View* view = nullptr;
  /// Where its matches put it, if it has any.
  std::optional<Similarity> query_from_view;
};

struct Attitude {
  Pose pose;
  /// Degrees counter-clockwise on screen from how the object was enrolled, if its views agree on that.
  std::optional<float> rotation{};
};

/// Tracks the query into the views around `guess`, and solves for the pose between them. `views` are of one
/// object, and `views[anchor]` has its place in the query. `rival` is a second guess, which may
/// win if it lies elsewhere. None where evidence is thin.
std::optional<Attitude> refine_pose(PlaneView<std::uint8_t> query, Span<const PosedView> views,
                                    std::size_t anchor, Pose guess, Pose rival, Simd simd);

}  // namespace asterism
