#pragma once

#include <array>

#include "segment/visibility.hpp"

namespace asterism {

/// Turns the overlay's expected colours into the query's, by one affine map of colour space that ignores
/// what is hidden. Cells near matches, which `overlay.matches` has been spread to, count most. Returns the
/// median error left in each channel.
std::array<float, 3> match_lighting(Overlay& overlay, const MaskGrid& grid);

}  // namespace asterism
