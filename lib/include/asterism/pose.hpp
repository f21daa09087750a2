// Poses from votes (the patch-duplet paper, section 5.2). All angles are degrees.
#pragma once

#include <optional>
#include <vector>

#include "asterism/geometry.hpp"
#include "asterism/span.hpp"

namespace asterism {

/// The angle between two viewing directions, from 0 to 180.
float angle_between(Pose a, Pose b);

struct PoseVote {
  Pose pose;
  float weight = 1;  ///< Votes without a positive weight are ignored.
};

/// The angles between neighbouring views, which space the bins and the channels. Each is positive.
struct PoseStep {
  float azimuth = 10, elevation = 10;
};

/// The step of the enrolled `poses` around `centre`. They need not lie on a grid.
PoseStep step_around(Pose centre, Span<const Pose> poses);

/// Sums the votes in bins centred on multiples of the step. Gives each bin with votes as their mean pose
/// and total weight, heaviest first.
std::vector<PoseVote> pose_histogram(Span<const PoseVote> votes, PoseStep step = {});

/// Sums the votes in overlapping cos² channels and decodes the strongest 3×3 block, which interpolates
/// between neighbouring views and ignores distant ones. The azimuth is from 0 up to 360. None without votes.
std::optional<Pose> pose_by_channels(Span<const PoseVote> votes, PoseStep step = {});

}  // namespace asterism
