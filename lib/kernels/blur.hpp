#pragma once

#include <cstdint>

#include "asterism/runtime.hpp"

namespace asterism::kernels {

inline constexpr int max_blur_radius = 12;

struct BlurKernels {
  /// out[x] = Σ weights[|k|] · rows[radius + k][x] / 65536, for k from -radius to radius and x below `count`,
  /// a multiple of 32. Values are below 32768.
  void (*weigh_rows)(const std::uint16_t* const* rows, const std::uint16_t* weights, int radius, int count,
                     std::uint16_t* out);
};

const BlurKernels& blur_kernels(Simd simd);

}  // namespace asterism::kernels
