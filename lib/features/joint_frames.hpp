// The default method's frames: keypoints, which suit texture, and pairs of junctions, which suit plain
// things.
#pragma once

#include <vector>

#include "asterism/dog.hpp"
#include "asterism/picture.hpp"

namespace asterism {

struct JointFrameOptions {
  std::size_t count = 0;  ///< The most frames to return.
  bool upsample = true;
  /// A pair points from its darker end to its lighter. This adds the reverse where that is a close call,
  /// which is needed on one side of a match only.
  bool both_ways = false;
};

/// Builds `space` on the way. Frames lie on the picture's mask.
std::vector<Frame> detect_joint_frames(const PictureView& picture, const JointFrameOptions& options,
                                       ScaleSpace& space, const Runtime& runtime);

}  // namespace asterism
