// The default method's frames: keypoints, which suit texture, and pairs of junctions, which suit plain
// things.
#pragma once

#include <vector>

#include "asterism/dog.hpp"
#include "asterism/picture.hpp"

namespace asterism {

struct JointFrameOptions {
  /// The most frames of each kind, and of both.
  std::size_t keypoints = 0, duplets = 0, total = 0;
  bool upsample = true;
  /// A pair has its lighter side on its right. This adds the reverse where that is a close call, which is
  /// needed on one side of a match only.
  bool both_ways = false;
};

struct JointFrames {
  /// Keypoints, then duplets.
  std::vector<Frame> frames;
  std::size_t keypoint_count = 0;
};

/// Builds `space` on the way. Frames lie on the picture's mask. Clear keypoints come before duplets in
/// sharing the total, and duplets before faint keypoints.
JointFrames detect_joint_frames(const PictureView& picture, const JointFrameOptions& options,
                                ScaleSpace& space, const Runtime& runtime);

}  // namespace asterism
