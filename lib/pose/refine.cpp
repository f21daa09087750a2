#include "pose/refine.hpp"

#include <algorithm>

#include "asterism/fitting.hpp"
#include "core/math.hpp"
#include "core/ranking.hpp"
#include "pose/blend.hpp"
#include "pose/chart.hpp"
#include "pose/turn.hpp"

namespace asterism {
namespace {

constexpr float canvas_side = 128;
constexpr float canvas_margin = 4;
/// Degrees.
constexpr float farthest_neighbour = 60;
constexpr float pair_penalty = 160;
constexpr float refine_rounds = 3;
constexpr float least_quality = 0.15f;
constexpr float good_quality = 0.5f;
constexpr float realign_above = 0.08f;
constexpr float query_sharpness = 1;

/// A view near the query, and what is known of it so far.
struct NearView {
  const PosedView* posed;
  Point place;
  std::vector<Track> tracks{};
  Similarity view_from_canvas{};
  float quality = -1;  ///< Negative until it has been tracked.
};

struct Simplex {
  std::array<std::size_t, most_blended_views> views{};
  std::size_t size = 0;
};

/// The two or three views that surround `target` most closely.
Simplex surrounding_views(const std::vector<NearView>& views, Point target) {
  std::vector<float> nearness;
  for (const NearView& view : views) {
    const bool failed = view.quality >= 0 && view.quality < least_quality;
    nearness.push_back(farthest_neighbour - (failed ? 1000 : length(view.place - target)));
  }
  std::vector<std::uint32_t> near = rank_descending(nearness, 8);
  while (!near.empty() && !(nearness[near.back()] > 0)) near.pop_back();
  Simplex best;
  float lowest = 1e9f;
  const auto consider = [&](const Simplex& simplex) {
    Point places[most_blended_views], reached;
    for (std::size_t k = 0; k < simplex.size; ++k) places[k] = views[simplex.views[k]].place;
    float longest = length(places[1] - places[0]);
    if (longest < 1) return;
    if (simplex.size == 3) {
      longest = std::max({longest, length(places[2] - places[0]), length(places[2] - places[1])});
      if (std::fabs(cross(places[1] - places[0], places[2] - places[0])) < 0.15f * longest * longest) return;
    }
    const auto shares = shares_of({places, simplex.size}, target);
    float cost = simplex.size == 2 ? pair_penalty : 0;
    for (std::size_t k = 0; k < simplex.size; ++k) {
      cost += (std::fabs(shares[k]) + 0.1f) * squared_length(places[k] - target) +
              std::max(-shares[k], 0.f) * 400;
      reached = reached + places[k] * shares[k];
    }
    cost += 8 * squared_length(reached - target);
    if (cost >= lowest) return;
    lowest = cost;
    best = simplex;
  };
  for (std::size_t a = 0; a < near.size(); ++a) {
    for (std::size_t b = a + 1; b < near.size(); ++b) {
      consider({{near[a], near[b]}, 2});
      for (std::size_t c = b + 1; c < near.size(); ++c) consider({{near[a], near[b], near[c]}, 3});
    }
  }
  return best;
}

struct Stage_ {
  Canvas canvas;
  Similarity anchor_from_canvas, query_from_canvas;
};

class Refiner {
 public:
  Refiner(PlaneView<std::uint8_t> query, const PosedView& anchor, Simd simd)
      : anchor_(*anchor.view), simd_(simd) {
    const PictureView& thumbnail = anchor_.thumbnail;
    const auto width = float(thumbnail.luma.width), height = float(thumbnail.luma.height);
    const float query_pixel = 1 / (*anchor.query_from_view * thumbnail.photo_from_picture).scale();
    const float step =
        std::max({1.f, std::sqrt(width * height) / canvas_side, query_pixel / query_sharpness});
    const Similarity thumbnail_from_canvas{{step, 0}, Point{-step, -step} * canvas_margin};
    canvas_ = {int(width / step + 2 * canvas_margin), int(height / step + 2 * canvas_margin)};
    anchor_from_canvas_ = thumbnail.photo_from_picture * thumbnail_from_canvas;
    query_from_canvas_ = *anchor.query_from_view * anchor_from_canvas_;
    CanvasPyramid values, weights;
    canvas_.draw(query, query_from_canvas_, values, simd);
    canvas_.draw_weights(thumbnail.mask, thumbnail_from_canvas, query, query_from_canvas_, weights, simd);
    tracker_.emplace(std::move(values), std::move(weights), simd);
  }

  Span<const QueryPatch> patches() const { return tracker_->patches(); }

  void track(NearView& near) {
    if (near.quality >= 0) return;
    const View& view = *near.posed->view;
    if (near.posed->query_from_view)
      attempt(near, near.posed->query_from_view->inverse() * query_from_canvas_);
    if (near.quality < good_quality && &view != &anchor_) {
      attempt(near, align_by_turning(anchor_, view, simd_) * anchor_from_canvas_);
    }
    std::vector<Correspondence> pairs;
    std::vector<float> weights;
    for (std::size_t i = 0; i < near.tracks.size(); ++i) {
      pairs.push_back({patches()[i].centre, patches()[i].centre + near.tracks[i].shift});
      weights.push_back(math::square(near.tracks[i].likeness) + 1e-4f);
    }
    const auto rest = fit_similarity(pairs, weights);
    if (rest && length(rest->factor - Point{1, 0}) > realign_above)
      attempt(near, near.view_from_canvas * *rest);
  }

 private:
  void attempt(NearView& near, const Similarity& view_from_canvas) {
    const PictureView& thumbnail = near.posed->view->thumbnail;
    canvas_.draw(thumbnail.luma, thumbnail.photo_from_picture.inverse() * view_from_canvas, drawn_, simd_);
    std::vector<Track> tracks = tracker_->track(drawn_);
    float quality = 0, total = 1e-6f;
    for (std::size_t i = 0; i < tracks.size(); ++i) {
      const QueryPatch& patch = patches()[i];
      const float sharpness = patch.sharpness.xx + patch.sharpness.yy, weight = sharpness / (sharpness + 200);
      quality += weight * math::square(math::square(tracks[i].likeness));
      total += weight;
    }
    quality /= total;
    if (quality <= near.quality) return;
    near.tracks = std::move(tracks);
    near.view_from_canvas = view_from_canvas;
    near.quality = quality;
  }

  const View& anchor_;
  Simd simd_;
  Canvas canvas_;
  Similarity anchor_from_canvas_, query_from_canvas_;
  std::optional<Tracker> tracker_;
  CanvasPyramid drawn_;
};

}  // namespace

std::optional<Pose> refine_pose(PlaneView<std::uint8_t> query, Span<const PosedView> views,
                                std::size_t anchor, Pose guess, Simd simd) {
  const PoseChart chart(guess);
  std::vector<NearView> near;
  for (const PosedView& view : views) near.push_back({&view, chart(*view.view->pose)});
  if (surrounding_views(near, {}).size == 0) return std::nullopt;

  Refiner refiner(query, views[anchor], simd);
  std::optional<Point> place;
  Simplex solved;
  for (int round = 0, failures = 0; round < refine_rounds && failures < 3;) {
    const Point target = place.value_or(Point{});
    const Simplex simplex = surrounding_views(near, target);
    if (simplex.size == 0 || (simplex.size == solved.size &&
                              std::is_permutation(simplex.views.begin(), simplex.views.begin() + simplex.size,
                                                  solved.views.begin())))
      break;
    BlendedView blended[most_blended_views];
    bool tracked = true;
    for (std::size_t k = 0; k < simplex.size; ++k) {
      NearView& view = near[simplex.views[k]];
      refiner.track(view);
      tracked = tracked && view.quality >= least_quality;
      blended[k] = {view.place, view.tracks};
    }
    if (!tracked) {
      ++failures;
      continue;
    }
    const std::optional<Blend> blend = blend_views(refiner.patches(), {blended, simplex.size}, target);
    if (!blend) break;
    place = blend->place;
    solved = simplex;
    ++round;
  }
  if (!place) return std::nullopt;
  return chart.pose_at(*place);
}

}  // namespace asterism
