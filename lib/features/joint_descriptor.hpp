// The default method's descriptor, for keypoints and duplets alike: RootSIFT projected to 56 values,
// then the colour of each quarter of the patch.
#pragma once

#include <cstdint>
#include <vector>

#include "asterism/dog.hpp"
#include "asterism/span.hpp"
#include "image/pyramid.hpp"
#include "kernels/cells.hpp"

namespace asterism {

/// The length of a descriptor's shape part. No value comes near it, so they fit in bytes.
inline constexpr float shape_length = 250;

/// Rows of 128 weights and an offset, one for each shape value.
inline constexpr int shape_inputs = 129;

/// `kernels::joint_size` bytes for each frame. Without colours, the colour bytes are 0.
std::vector<std::uint8_t> describe_joint(const ScaleSpace& space, const ColourPyramids& colours,
                                         Span<const Frame> frames, Span<const float> projection,
                                         const Runtime& runtime);

/// The 128 values that the projection is applied to, for training it.
std::vector<float> describe_root_sift(const ScaleSpace& space, Span<const Frame> frames,
                                      const Runtime& runtime);

}  // namespace asterism
