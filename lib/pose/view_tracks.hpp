#pragma once

#include <optional>
#include <vector>

#include "pose/refine.hpp"
#include "pose/tracker.hpp"

namespace asterism {

/// The query's patches in one view.
struct ViewTracks {
  std::vector<Track> tracks;
  Similarity view_from_canvas;
  float quality = -1;  ///< From 0 to 1: how alike the patches are. Negative before any attempt.
};

/// Tracks the query into views of the object, on a canvas that spans the anchor's thumbnail.
class ViewTracker {
 public:
  ViewTracker(PlaneView<std::uint8_t> query, const PosedView& anchor, Simd simd);

  Span<const QueryPatch> patches() const { return tracker_->patches(); }
  ViewTracks track(const PosedView& posed);
  /// The turn and scale that the tracks have in common, from the query to their view.
  Point turn_to_view(const ViewTracks& tracks) const;

 private:
  /// Replaces `best` if this alignment does better.
  void attempt(const View& view, const Similarity& view_from_canvas, ViewTracks& best);

  const View& anchor_;
  Simd simd_;
  Canvas canvas_;
  Similarity anchor_from_canvas_, query_from_canvas_;
  std::optional<Tracker> tracker_;
  CanvasPyramid drawn_;
};

}  // namespace asterism
