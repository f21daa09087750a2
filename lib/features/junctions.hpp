// Star points for the default method: the patch-duplet paper's idea, pared down to what the scale space
// already holds and to sixteen bits. (1 - S_simple) times the tensor's trace is twice its smaller
// eigenvalue, and eq. 15 needs only differences of the blurred tensor.
#pragma once

#include <vector>

#include "asterism/dog.hpp"

namespace asterism {

/// Corners and junctions of one level, in the image's pixels. The response is in grey levels a pixel.
std::vector<Keypoint> detect_junctions(const ScaleLevel& level, float threshold, const Runtime& runtime);

}  // namespace asterism
