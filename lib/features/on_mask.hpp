#pragma once

#include <vector>

#include "asterism/dog.hpp"

namespace asterism {

/// Drops the points more than about `slack` sigmas off the mask. An empty mask keeps all.
void keep_on_mask(std::vector<Keypoint>& points, const PlaneView<std::uint8_t>& mask, float slack = 0);

}  // namespace asterism
