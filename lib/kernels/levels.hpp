// Distances between scalar-quantised descriptors, coded as MedianHash codes them.
#pragma once

#include <cstddef>
#include <cstdint>

#include "asterism/runtime.hpp"

namespace asterism::kernels {

struct LevelKernels {
  /// The sum of the differences in level between `own` and each code. Goes on to the next multiple of 8.
  void (*distances)(const std::uint64_t* codes, std::size_t count, std::uint64_t own, std::int16_t* out);
  /// Between two descriptors in full. `size` is at least 32.
  std::uint32_t (*squared_distance)(const std::uint8_t* a, const std::uint8_t* b, std::size_t size);
};

const LevelKernels& levels_kernels(Simd simd);

}  // namespace asterism::kernels
