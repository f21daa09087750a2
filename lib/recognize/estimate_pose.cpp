#include "asterism/pose.hpp"
#include "core/math.hpp"
#include "core/polygon.hpp"
#include "pose/chart.hpp"
#include "pose/refine.hpp"
#include "recognize/finding.hpp"

namespace asterism {
namespace {

constexpr float vote_power = 1;
constexpr float count_power = 1;

/// The number of the first view of the same object as `view`.
std::size_t first_view_of_object(Views views, std::size_t view) {
  std::size_t first = view;
  while (first > 0 && views[first - 1]->object == views[view]->object) --first;
  return first;
}

}  // namespace

std::optional<Pose> estimate_pose(const Finding& finding, Views views, const PictureView& query,
                                  PoseEstimator estimator, const Runtime& runtime) {
  const View& best = *views[finding.view];
  std::vector<PosedView> posed;
  std::vector<Pose> poses;
  std::vector<PoseVote> votes;
  std::optional<std::size_t> anchor;
  float heaviest = 0;
  for (std::size_t i = first_view_of_object(views, finding.view);
       i < views.size() && views[i]->object == best.object; ++i) {
    const View& view = *views[i];
    if (!view.pose) continue;
    posed.push_back({&view, std::nullopt});
    poses.push_back(*view.pose);
    for (const Sighting& sighting : finding.sightings) {
      if (sighting.view != i) continue;
      posed.back().query_from_view = sighting.consensus.query_from_view;
      votes.push_back({*view.pose, math::pow(sighting.consensus.score /
                                                 math::pow(float(view.frames.size() + 1), count_power),
                                             vote_power)});
      if (!best.pose && votes.back().weight > heaviest) {
        heaviest = votes.back().weight;
        anchor = posed.size() - 1;
      }
    }
    if (i == finding.view) {
      const Box box = bounds_of(view.outline);
      posed.back().query_from_view =
          finding.query_from_view.around({(box.left + box.right) / 2, (box.top + box.bottom) / 2});
      anchor = posed.size() - 1;
    }
  }
  if (!anchor) return std::nullopt;
  const Pose nearest{wrap_azimuth(poses[*anchor].azimuth), poses[*anchor].elevation};
  if (estimator == PoseEstimator::nearest) return nearest;

  const PoseStep step = step_around(nearest, poses);
  const Pose voted = pose_by_channels(votes, step).value_or(nearest);
  if (estimator == PoseEstimator::channels) return voted;

  // The best view was compared with the query itself, which says more than votes for a similar other side.
  const PoseChart chart(nearest);
  for (PoseVote& vote : votes) {
    const Point place = chart(vote.pose);
    if (length({place.x / (step.azimuth * chart.azimuth_scale()), place.y / step.elevation}) > 1.6f)
      vote.weight = 0;
  }
  const Pose guess = pose_by_channels(votes, step).value_or(nearest);
  return refine_pose(query.luma, posed, *anchor, guess, voted, runtime.simd).value_or(guess);
}

}  // namespace asterism
