#include "pose/view_tracks.hpp"

#include <algorithm>

#include "asterism/fitting.hpp"
#include "core/math.hpp"
#include "pose/turn.hpp"

namespace asterism {
namespace {

/// Finer thumbnails are reduced to about this many pixels squared, which bounds time and memory.
constexpr float largest_canvas = 192;
constexpr float canvas_margin = 6;
/// Below this quality, a view's matches may have misplaced it.
constexpr float doubtful_quality = 0.35f;
/// Patches only shift, so a view that is still turned or scaled by this much is drawn again.
constexpr float realign_above = 0.08f;
/// The most canvas pixels for each of the query's.
constexpr float query_sharpness = 1.5f;

float quality_of_tracks(Span<const QueryPatch> patches, Span<const Track> tracks) {
  // Faint patches are unlike through noise alone, so they count for less.
  constexpr float faint = 200;
  float sum = 0, total = 1e-6f;
  for (std::size_t i = 0; i < tracks.size(); ++i) {
    const float sharpness = patches[i].sharpness.xx + patches[i].sharpness.yy,
                weight = sharpness / (sharpness + faint);
    sum += weight * math::square(math::square(tracks[i].likeness));
    total += weight;
  }
  return sum / total;
}

/// What the tracks' shifts have in common.
Similarity similarity_of_tracks(Span<const QueryPatch> patches, Span<const Track> tracks) {
  std::vector<Correspondence> pairs(tracks.size());
  std::vector<float> weights(tracks.size());
  for (std::size_t i = 0; i < tracks.size(); ++i) {
    pairs[i] = {patches[i].centre, patches[i].centre + tracks[i].shift};
    weights[i] = math::square(tracks[i].likeness) + 1e-4f;
  }
  return fit_similarity(pairs, weights).value_or(Similarity{});
}

}  // namespace

ViewTracker::ViewTracker(PlaneView<std::uint8_t> query, const PosedView& anchor, Simd simd)
    : anchor_(*anchor.view), simd_(simd) {
  const PictureView& thumbnail = anchor_.thumbnail;
  const auto width = float(thumbnail.luma.width), height = float(thumbnail.luma.height);
  const float query_pixel = 1 / (*anchor.query_from_view * thumbnail.photo_from_picture).scale();
  const float step =
      std::max({1.f, std::sqrt(width * height) / largest_canvas, query_pixel / query_sharpness});
  const Similarity thumbnail_from_canvas{{step, 0}, Point{-step, -step} * canvas_margin};
  canvas_ = {int(width / step + 2 * canvas_margin), int(height / step + 2 * canvas_margin)};
  anchor_from_canvas_ = thumbnail.photo_from_picture * thumbnail_from_canvas;
  query_from_canvas_ = *anchor.query_from_view * anchor_from_canvas_;
  CanvasPyramid values, weights;
  canvas_.draw(query, query_from_canvas_, values, simd);
  canvas_.draw_weights(thumbnail.mask, thumbnail_from_canvas, query, query_from_canvas_, weights, simd);
  tracker_.emplace(std::move(values), std::move(weights), simd);
}

ViewTracks ViewTracker::track(const PosedView& posed) {
  const View& view = *posed.view;
  ViewTracks best;
  if (posed.query_from_view) attempt(view, posed.query_from_view->inverse() * query_from_canvas_, best);
  if (best.quality < doubtful_quality && &view != &anchor_) {
    attempt(view, align_by_turning(anchor_, view, simd_) * anchor_from_canvas_, best);
  }
  const Similarity rest = similarity_of_tracks(patches(), best.tracks);
  if (length(rest.factor - Point{1, 0}) > realign_above) attempt(view, best.view_from_canvas * rest, best);
  return best;
}

Point ViewTracker::turn_to_view(const ViewTracks& tracks) const {
  return (tracks.view_from_canvas * similarity_of_tracks(patches(), tracks.tracks) *
          query_from_canvas_.inverse())
      .factor;
}

void ViewTracker::attempt(const View& view, const Similarity& view_from_canvas, ViewTracks& best) {
  canvas_.draw(view.thumbnail.luma, view.thumbnail.photo_from_picture.inverse() * view_from_canvas, drawn_,
               simd_);
  std::vector<Track> tracks = tracker_->track(drawn_);
  const float quality = quality_of_tracks(patches(), tracks);
  if (quality > best.quality) best = {std::move(tracks), view_from_canvas, quality};
}

}  // namespace asterism
