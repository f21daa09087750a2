// The pixel-by-pixel steps of the patch-duplet paper. Rows are a Plane's, so whole vectors are safe.
#pragma once

#include <cstdint>

#include "asterism/runtime.hpp"

namespace asterism::kernels {

/// Rows of the correlations of eqs. 17-19, named for the filter and then the product of gradients.
struct StarMoments {
  const float *g_xx, *g_yy, *g_xy;
  const float *y2_xx, *x2_yy, *xy_xy;
  const float *x2_xx, *y2_yy;
};

/// Where a double angle of zero lies among 16-bit values.
inline constexpr int double_angle_zero = 16384;

struct StarKernels {
  /// Leaves zeros in the padding.
  void (*bytes_to_floats)(const std::uint8_t* bytes, int count, float* out);
  /// Makes unit vectors of (x, y), and gives (`gain` · their length) to the power of `exponent`.
  void (*split_gradient)(float* x, float* y, float gain, float exponent, int count, float* magnitude);
  /// Multiplies (x, y) by `magnitude`, or by zero where that is negative.
  void (*rescale_gradient)(const float* magnitude, int count, float* x, float* y);
  void (*outer_product)(const float* x, const float* y, int count, float* xx, float* yy, float* xy);
  /// Eqs. 6 and 7 divided by `variance`, and eq. 8.
  void (*measures)(const StarMoments& moments, float variance, int count, float* star, float* circle,
                   float* simple);
  /// Eq. 12, which is eq. 11 if `circle_weight` is zero.
  void (*inhibit)(const float* star, const float* circle, const float* simple, float circle_weight, int count,
                  float* out);
  /// row = √(row · other)
  void (*geometric_mean)(const float* other, int count, float* row);
  /// Lists the columns from 1 to `count` - 2 whose value is above `threshold` and the greatest of its 3×3.
  int (*find_maxima)(const float* above, const float* row, const float* below, float threshold, int count,
                     std::int32_t* columns);
  /// (x + iy)² / |x + iy| · `gain`, around double_angle_zero.
  void (*double_angle)(const float* x, const float* y, float gain, int count, std::uint16_t* real,
                       std::uint16_t* imaginary);
  /// For `count` samples of a batch, a frame to a lane: takes double_angle_zero off and multiplies by the
  /// lane's complex `turn`. Real and imaginary parts alternate in `values`.
  void (*turn_samples)(const float* real, const float* imaginary, const float* turn_real,
                       const float* turn_imaginary, int count, float* values);
};

const StarKernels& stars_kernels(Simd simd);

}  // namespace asterism::kernels
