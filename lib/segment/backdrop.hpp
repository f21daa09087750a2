#pragma once

#include "segment/visibility.hpp"

namespace asterism {

/// For a view without a mask. If its rim is of one colour, and the query does not show that colour as a
/// thing with an edge of its own, it was a backdrop: takes it out of the shape and the core. `outline` is in
/// the picture, and `in_picture` is positive where a cell is.
void remove_backdrop(const MaskGrid& grid, Span<const Point> outline, const Layer& in_picture,
                     Overlay& overlay);

}  // namespace asterism
