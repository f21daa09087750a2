#pragma once

#include <cstdint>

#include "asterism/plane.hpp"
#include "asterism/runtime.hpp"

namespace asterism {

/// Where lone wrong pixels are common, each would be taken for a feature: all but the border then gets a
/// 3×3 median. Any other picture is left as it is, since the median costs fine detail.
void remove_specks(Plane<std::uint8_t>& luma, Simd simd);

}  // namespace asterism
