// Mixes bytes into independent 32-bit lanes, as fast as memory delivers them.
#pragma once

#include <cstddef>
#include <cstdint>

#include "asterism/runtime.hpp"

namespace asterism::kernels {

inline constexpr std::size_t checksum_lanes = 64;
inline constexpr std::size_t stripe_bytes = 4 * checksum_lanes;

struct ChecksumKernels {
  /// Mixes the i-th little-endian word of each of `count` stripes into state[i].
  void (*mix_stripes)(const std::uint8_t* stripes, std::size_t count, std::uint32_t* state);
};

const ChecksumKernels& checksum_kernels(Simd simd);

}  // namespace asterism::kernels
