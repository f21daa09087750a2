// What verifiers share: telling which matches are independent, and the transform that they agree on.
#pragma once

#include <cstdint>
#include <vector>

#include "asterism/features.hpp"
#include "asterism/span.hpp"

namespace asterism {

/// For each match, the first match whose frame on that side has the same centre. A reversed duplet, or a
/// keypoint's second orientation, is no independent support.
std::vector<std::uint32_t> first_at_same_place(Span<const Match> matches, Frame Match::*side);

/// The least-squares fit to both ends of every frame.
Similarity similarity_of_matches(Span<const Match> matches);

}  // namespace asterism
