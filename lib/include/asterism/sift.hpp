// The SIFT descriptor (Lowe 2004): 4×4 histograms of eight gradient directions.
#pragma once

#include <cstdint>
#include <vector>

#include "asterism/dog.hpp"
#include "asterism/features.hpp"
#include "asterism/span.hpp"

namespace asterism {

inline constexpr std::size_t sift_size = 128;

/// 128 bytes for each frame, each descriptor about 512 long. A cell is as wide as the frame's axis is long.
std::vector<std::uint8_t> describe_sift(const ScaleSpace& space, Span<const Frame> frames,
                                        const Runtime& runtime = {});

/// Detects, orients and describes every keypoint.
Features extract_sift(PlaneView<std::uint8_t> grey, const ScaleSpaceOptions& options = {},
                      const Runtime& runtime = {});

}  // namespace asterism
