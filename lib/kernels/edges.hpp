// The weights of the pixel graph that segmentation works on.
#pragma once

#include <cstdint>

#include "asterism/runtime.hpp"

namespace asterism::kernels {

/// Weights are whole numbers of 1/32 grey level, so that they can be sorted by counting.
inline constexpr int weights_per_grey = 32;
inline constexpr int edge_weight_count = 444 * weights_per_grey;

struct EdgeKernels {
  /// One channel of interleaved bytes, as fine brightness.
  void (*pick_channel)(const std::uint8_t* bytes, int step, int count, std::uint16_t* fine);
  /// The Euclidean distances between two rows, each of `channels` planes of fine brightness. Reads and
  /// writes whole vectors.
  void (*distances)(const std::uint16_t* const* from, const std::uint16_t* const* to, int channels, int count,
                    std::uint16_t* weights);
};

const EdgeKernels& edges_kernels(Simd simd);

}  // namespace asterism::kernels
