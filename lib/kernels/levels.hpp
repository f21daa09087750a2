// Distances between scalar-quantised descriptors, coded as MedianHash codes them.
#pragma once

#include <cstddef>
#include <cstdint>

#include "asterism/runtime.hpp"

namespace asterism::kernels {

inline constexpr int max_level_distance = 32 * 3;

struct LevelKernels {
  /// The sum of the differences in level between `own` and each code.
  void (*distances)(const std::uint64_t* codes, std::size_t count, std::uint64_t own, std::uint8_t* out);
  /// Between two descriptors in full.
  std::uint32_t (*squared_distance)(const std::uint8_t* a, const std::uint8_t* b, std::size_t size);
};

const LevelKernels& levels_kernels(Simd simd);

}  // namespace asterism::kernels
