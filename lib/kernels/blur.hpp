// Rows of 16-bit brightness: blurring, doubling and halving. Values are below 32768.
#pragma once

#include <cstdint>

#include "asterism/runtime.hpp"

namespace asterism::kernels {

inline constexpr int max_blur_radius = 14;

struct BlurKernels {
  /// out[x] = Σ weights[|k|] · rows[radius + k][x] / 65536, for k from -radius to radius. Reads and writes
  /// up to the next multiple of 32 after `count`.
  void (*weigh_rows)(const std::uint16_t* const* rows, const std::uint16_t* weights, int radius, int count,
                     std::uint16_t* out);
  /// out = 96 · nearer + 32 · farther: fine brightness a quarter of the way from one row of bytes to another.
  void (*widen_rows)(const std::uint8_t* nearer, const std::uint8_t* farther, int count, std::uint16_t* out);
  /// Two values for each of `count`, a quarter of a pixel to either side. Reads in[-1] and in[count].
  void (*double_row)(const std::uint16_t* in, int count, std::uint16_t* out);
  /// out[x] is the mean of both rows at 2x and 2x + `span`, where `span` is 0 or 1.
  void (*halve_rows)(const std::uint16_t* upper, const std::uint16_t* lower, int span, int count,
                     std::uint16_t* out);
};

const BlurKernels& blur_kernels(Simd simd);

}  // namespace asterism::kernels
