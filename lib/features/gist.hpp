// A picture's gist says what kinds of keypoint it is made of: which shapes go together, and with which
// colours and directions. Two photos of one place share it even where few single features match.
#pragma once

#include <cstdint>
#include <vector>

#include "asterism/features.hpp"
#include "asterism/runtime.hpp"
#include "asterism/span.hpp"

namespace asterism {

/// A word of 56 signs for each of a keypoint's 56 shape values, 8 colours and 8 harmonics of its direction.
inline constexpr std::size_t gist_bytes = std::size_t{72} * 8;

/// `features` have joint descriptors.
std::vector<std::uint8_t> describe_gist(const Features& features, Simd simd);

/// About 0 for unrelated pictures, and about 1 for the same. A part that either lacks, such as colour, counts
/// as 0.
float gist_likeness(Bytes a, Bytes b, Simd simd);

}  // namespace asterism
