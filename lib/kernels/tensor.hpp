// The structure tensor in sixteen bits. Its gradient is taken to the power of a half, as the patch-duplet
// paper advises, and that keeps the products in range.
#pragma once

#include <cstdint>

#include "asterism/runtime.hpp"

namespace asterism::kernels {

/// Added to the two parts of the double-angle vector, which have signs.
inline constexpr int tensor_bias = 16384;

/// Rows of |g|, (gx² - gy²) / |g| and 2 gx gy / |g|: the tensor's trace and its double-angle vector.
struct TensorRows {
  std::uint16_t *trace, *cosine, *sine;
};

/// All go on to the next multiple of 32 after `count`, and read one value before their rows.
struct TensorKernels {
  void (*gradient_tensor)(const std::uint16_t* above, const std::uint16_t* row, const std::uint16_t* below,
                          int count, const TensorRows& out);
  /// Twice the smaller eigenvalue, less `edge_share` of the trace.
  void (*corner_strength)(const TensorRows& tensor, int count, float edge_share, std::int16_t* out);
  /// Lists where the middle row reaches `threshold` and none of its eight neighbours passes it.
  int (*find_peaks)(const std::int16_t* const* rows, int count, int threshold, std::int32_t* found);
};

const TensorKernels& tensor_kernels(Simd simd);

}  // namespace asterism::kernels
