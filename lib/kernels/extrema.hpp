#pragma once

#include <cstddef>
#include <cstdint>

#include "asterism/runtime.hpp"

namespace asterism::kernels {

/// Differences of Gaussians in an octave. Extrema lie in the inner three.
inline constexpr int dog_layers = 5;

struct ExtremaKernels {
  /// out = a - b, up to the next multiple of 32 after `count`.
  void (*subtract_rows)(const std::uint16_t* a, const std::uint16_t* b, int count, std::int16_t* out);
  /// `rows` are three successive rows of the first layer; each further layer lies `layer_stride` later.
  /// Lists, as 4 · x + layer, the values of the middle row that reach ±threshold and that none of their
  /// 26 neighbours passes, and returns how many. Looks up to the next multiple of 32 after `count`.
  int (*find_extrema)(const std::int16_t* const* rows, std::ptrdiff_t layer_stride, int count, int threshold,
                      std::int32_t* found);
};

const ExtremaKernels& extrema_kernels(Simd simd);

}  // namespace asterism::kernels
