// The default method's descriptor, for keypoints and duplets alike: RootSIFT projected to 56 values,
// then the colour of each quarter of the patch.
#pragma once

#include <cstdint>
#include <vector>

#include "asterism/dog.hpp"
#include "asterism/span.hpp"
#include "features/joint_frames.hpp"
#include "image/pyramid.hpp"
#include "kernels/cells.hpp"

namespace asterism {

/// The length of a descriptor's shape part, such that four bits span 2.7 standard deviations each way.
inline constexpr float shape_length = 350;

inline bool has_colour(const std::uint8_t* descriptor) { return descriptor[kernels::half_size] != 0; }

/// The last colour byte gives up its lowest bit to say which kind of frame is described.
inline bool is_duplet(const std::uint8_t* descriptor) {
  return (descriptor[kernels::joint_size - 1] & 1) != 0;
}

/// Rows of 128 weights and an offset, one for each shape value.
inline constexpr int shape_inputs = 129;

/// `kernels::joint_size` bytes for each frame.
std::vector<std::uint8_t> describe_joint(const ScaleSpace& space, const ColourPyramids& colours,
                                         const JointFrames& frames, Span<const float> projection,
                                         const Runtime& runtime);

/// The 128 values that the projection is applied to, for training it.
std::vector<float> describe_root_sift(const ScaleSpace& space, Span<const Frame> frames,
                                      const Runtime& runtime);

}  // namespace asterism
