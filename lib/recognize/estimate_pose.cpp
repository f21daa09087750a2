#include "asterism/pose.hpp"
#include "core/polygon.hpp"
#include "pose/chart.hpp"
#include "pose/refine.hpp"
#include "recognize/finding.hpp"

namespace asterism {
namespace {

/// What a finding says about the posed views of its object.
struct PoseEvidence {
  std::vector<PosedView> views;
  std::vector<Pose> poses;
  std::vector<PoseVote> votes;
  /// The finding's own view, or else the posed one with most votes.
  std::optional<std::size_t> anchor;
};

PoseEvidence gather_pose_evidence(const Finding& finding, Views views) {
  const View& best = *views[finding.view];
  std::size_t first = finding.view;
  while (first > 0 && views[first - 1]->object == best.object) --first;

  PoseEvidence evidence;
  float heaviest = 0;
  for (std::size_t i = first; i < views.size() && views[i]->object == best.object; ++i) {
    const View& view = *views[i];
    if (!view.pose) continue;
    PosedView posed{&view, std::nullopt};
    for (const Sighting& sighting : finding.sightings) {
      if (sighting.view != i) continue;
      posed.query_from_view = sighting.consensus.query_from_view;
      // Divided so that a view with many features has no advantage.
      const float weight = sighting.consensus.score / float(view.frames.size() + 1);
      evidence.votes.push_back({*view.pose, weight});
      if (best.pose || weight <= heaviest) continue;
      heaviest = weight;
      evidence.anchor = evidence.views.size();
    }
    if (i == finding.view) {
      const Box box = bounds_of(view.outline);
      posed.query_from_view =
          finding.query_from_view.around({(box.left + box.right) / 2, (box.top + box.bottom) / 2});
      evidence.anchor = evidence.views.size();
    }
    evidence.views.push_back(posed);
    evidence.poses.push_back(*view.pose);
  }
  return evidence;
}

/// Channels that keep close to the best view. That was compared with the query itself, which says more
/// than the votes for a similar other side of the object.
Pose guess_near(Pose nearest, std::vector<PoseVote> votes, PoseStep step) {
  constexpr float most_steps = 1.6f;
  const PoseChart chart(nearest);
  for (PoseVote& vote : votes) {
    const Point place = chart(vote.pose);
    const float steps = length({place.x / (step.azimuth * chart.azimuth_scale()), place.y / step.elevation});
    vote.weight *= steps > most_steps ? 0 : vote.weight;
  }
  return pose_by_channels(votes, step).value_or(nearest);
}

}  // namespace

std::optional<Attitude> estimate_pose(const Finding& finding, Views views, const PictureView& query,
                                      PoseEstimator estimator, const Runtime& runtime) {
  const PoseEvidence evidence = gather_pose_evidence(finding, views);
  if (!evidence.anchor) return std::nullopt;
  const Pose enrolled = evidence.poses[*evidence.anchor],
             nearest{wrap_azimuth(enrolled.azimuth), enrolled.elevation};
  if (estimator == PoseEstimator::nearest) return Attitude{nearest};

  const PoseStep step = step_around(nearest, evidence.poses);
  const Pose voted = pose_by_channels(evidence.votes, step).value_or(nearest);
  if (estimator == PoseEstimator::channels) return Attitude{voted};

  const Pose guess = guess_near(nearest, evidence.votes, step);
  Attitude attitude = refine_pose(query.luma, evidence.views, *evidence.anchor, guess, voted, runtime.simd)
                          .value_or(Attitude{guess});
  // Rotations are told from the finding's view, and one without a pose may be any way up.
  if (!views[finding.view]->pose) attitude.rotation.reset();
  return attitude;
}

}  // namespace asterism
