#include "asterism/pose.hpp"
#include "pose/chart.hpp"
#include "recognize/finding.hpp"

namespace asterism {

std::optional<Pose> estimate_pose(const Finding& finding, Views views, const PictureView& /*query*/,
                                  PoseEstimator estimator, const Runtime& /*runtime*/) {
  std::vector<PoseVote> votes;
  for (const Sighting& sighting : finding.sightings) {
    const View& view = *views[sighting.view];
    if (view.pose) votes.push_back({*view.pose, sighting.consensus.score / float(view.frames.size() + 1)});
  }
  std::optional<Pose> nearest = views[finding.view]->pose;
  if (!nearest && !votes.empty()) nearest = votes[0].pose;
  if (!nearest || estimator == PoseEstimator::nearest) return nearest;

  std::size_t first = finding.view;
  while (first > 0 && views[first - 1]->object == views[finding.view]->object) --first;
  std::vector<Pose> poses;
  for (std::size_t i = first; i < views.size() && views[i]->object == views[first]->object; ++i) {
    if (views[i]->pose) poses.push_back(*views[i]->pose);
  }
  return pose_by_channels(votes, step_around(*nearest, poses)).value_or(*nearest);
}

}  // namespace asterism
