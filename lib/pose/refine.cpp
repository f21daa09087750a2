#include "pose/refine.hpp"

#include <algorithm>

#include "asterism/pose.hpp"
#include "core/math.hpp"
#include "pose/chart.hpp"
#include "pose/rigid.hpp"
#include "pose/simplex.hpp"
#include "pose/view_tracks.hpp"

namespace asterism {
namespace {

constexpr int refine_rounds = 3;
/// A result that is less than this share of their span outside its views needs no others.
constexpr float inside_enough = 0.05f;
/// A view whose patches are less alike than this shows something else, or was not aligned.
constexpr float least_quality = 0.2f;
/// A rival closer than this many degrees to the result would lead to the same.
constexpr float rival_distance = 12;

/// Views that differ by more degrees than this in the image plane were not photographed the same way up.
constexpr float most_apparent_turn = 20;

struct RefinedPose {
  Pose pose;
  float score;    ///< Grows with the tracks that bear it out.
  float outside;  ///< How far it lies beyond its views, as a share of their span.
  Simplex simplex;
  std::array<float, 3> shares;
};

class PoseSearch {
 public:
  PoseSearch(PlaneView<std::uint8_t> query, Span<const PosedView> views, std::size_t anchor, Simd simd)
      : views_(views),
        tracker_(query, views[anchor], simd),
        tracks_(views.size()),
        ways_(views.size()),
        simd_(simd) {}

  /// Solves between the views around `guess`, and again while the result lies between others. Gives the best
  /// of the fits, because the later views are not always the better.
  std::optional<RefinedPose> walk_from(Pose guess) {
    std::optional<RefinedPose> result;
    for (int round = 0; round < refine_rounds; ++round) {
      const Simplex simplex = tracked_views_around(guess);
      if (simplex.size == 0 || std::count(solved_.begin(), solved_.end(), simplex) != 0) break;
      const std::optional<RefinedPose> next = solve(guess, simplex);
      solved_.push_back(simplex);
      if (!next) break;
      if (!result || next->score > result->score) result = next;
      guess = next->pose;
      if (next->outside < inside_enough) break;
    }
    return result;
  }

  /// Seen from above, a thing on a turntable seems to turn in the image too. Blending the views takes that
  /// out.
  std::optional<float> rotation_at(const RefinedPose& refined, const Similarity& query_from_anchor) const {
    Point blend;
    for (std::size_t k = 0; k < refined.simplex.size; ++k) {
      const Point turn = tracker_.turn_to_view(tracks_[refined.simplex.views[k]]),
                  from_anchor = complex_product(turn, query_from_anchor.factor);
      if (!(std::fabs(math::angle_of(from_anchor)) < math::radians(most_apparent_turn))) return std::nullopt;
      blend = blend + turn * refined.shares[k];
    }
    return math::degrees(math::angle_of(blend));
  }

 private:
  Pose pose_of(std::size_t view) const { return *views_[view].view->pose; }
  bool has_failed(std::size_t view) const {
    return tracks_[view].quality >= 0 && tracks_[view].quality < least_quality;
  }

  Simplex tracked_views_around(Pose pose) {
    constexpr int most_failures = 3;
    constexpr Point out_of_reach{180, 0};
    for (std::size_t i = 0; i < views_.size(); ++i)
      ways_[i] = has_failed(i) ? out_of_reach : way_between(pose, pose_of(i));
    while (failures_ < most_failures) {
      const Simplex simplex = surrounding_views(ways_);
      const int before = failures_;
      for (std::size_t k = 0; k < simplex.size; ++k) {
        const std::size_t view = simplex.views[k];
        if (tracks_[view].quality < 0) tracks_[view] = tracker_.track(views_[view]);
        if (!has_failed(view)) continue;
        ways_[view] = out_of_reach;
        ++failures_;
      }
      if (failures_ == before) return simplex;
    }
    return {};
  }

  std::optional<RefinedPose> solve(Pose from, const Simplex& simplex) const {
    TrackedView tracked[most_fitted_views];
    for (std::size_t k = 0; k < simplex.size; ++k)
      tracked[k] = {ways_[simplex.views[k]], tracks_[simplex.views[k]].tracks};
    const std::optional<RigidFit> fit = fit_rigid(tracker_.patches(), {tracked, simplex.size}, simd_);
    if (!fit) return std::nullopt;
    const std::array<float, 3> shares = shares_of(simplex, ways_, fit->way);
    const float outside = std::max(-std::min({shares[0], shares[1], shares[2]}), 0.f);
    // For each view, but a third that fits as well as two is worth something, and extrapolation is unsure.
    const float score = fit->explained / (simplex.size == 3 ? 3 : 2.5f) / (1 + 0.3f * outside);
    if (simplex.size == 3) return RefinedPose{pose_along(from, fit->way), score, outside, simplex, shares};
    // Two views tell only how far along from one to the other; on a turntable that keeps their elevation.
    const PoseChart chart(pose_of(simplex.views[0]));
    return RefinedPose{chart.pose_at(chart(pose_of(simplex.views[1])) * shares[1]), score, outside, simplex,
                       shares};
  }

  Span<const PosedView> views_;
  ViewTracker tracker_;
  std::vector<ViewTracks> tracks_;
  std::vector<Point> ways_;
  std::vector<Simplex> solved_;
  Simd simd_;
  int failures_ = 0;
};

}  // namespace

std::optional<Attitude> refine_pose(PlaneView<std::uint8_t> query, Span<const PosedView> views,
                                    std::size_t anchor, Pose guess, Pose rival, Simd simd) {
  if (views.size() < 2) return std::nullopt;
  PoseSearch search(query, views, anchor, simd);
  std::optional<RefinedPose> best = search.walk_from(guess);
  if (angle_between(best ? best->pose : guess, rival) > rival_distance) {
    const std::optional<RefinedPose> other = search.walk_from(rival);
    if (other && (!best || other->score > best->score)) best = other;
  }
  if (!best) return std::nullopt;
  return Attitude{best->pose, search.rotation_at(*best, *views[anchor].query_from_view)};
}

}  // namespace asterism
