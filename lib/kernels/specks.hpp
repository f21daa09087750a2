// The order of each pixel among its eight neighbours.
#pragma once

#include <cstddef>
#include <cstdint>

#include "asterism/runtime.hpp"

namespace asterism::kernels {

/// `row` is an inner row of a Plane, and `out` a row of another. The first and last outputs mean nothing.
struct SpeckKernels {
  /// Non-zero where a pixel lies outside its neighbours' range by over `least`, and over twice that range.
  void (*mark_specks)(const std::uint8_t* row, std::ptrdiff_t stride, int count, std::uint8_t least,
                      std::uint8_t* out);
  void (*medians)(const std::uint8_t* row, std::ptrdiff_t stride, int count, std::uint8_t* out);
};

const SpeckKernels& specks_kernels(Simd simd);

}  // namespace asterism::kernels
