#pragma once

#include "asterism/runtime.hpp"
#include "match/view.hpp"

namespace asterism {

/// Lays one view on a similar one without any matches, as `to`'s pixels from `from`'s. Takes both to be
/// framed alike, as on a turntable, and finds only the turn in the image plane.
Similarity align_by_turning(const View& from, const View& to, Simd simd);

}  // namespace asterism
