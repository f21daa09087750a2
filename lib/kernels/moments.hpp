// Rows of floats: separable and steerable filtering. All read and write whole vectors, as a Plane allows.
#pragma once

#include "asterism/runtime.hpp"

namespace asterism::kernels {

inline constexpr int max_moment_radius = 24;

struct MomentKernels {
  /// out[x] = Σ taps[k] · (rows[radius + k][x] ± rows[radius - k][x]), with the centre counted once.
  void (*correlate)(const float* const* rows, const float* taps, int radius, bool odd, int count, float* out);
  /// out = a · a_weight + b · b_weight
  void (*mix)(const float* a, float a_weight, const float* b, float b_weight, int count, float* out);
  /// The patch-duplet paper's eq. 5 divided by `variance`, from the rows g, x²g, y²g and xyg of `moments`.
  void (*steer)(const float* const* moments, const float* cosine, const float* sine, float variance,
                int count, float* out);
};

const MomentKernels& moments_kernels(Simd simd);

}  // namespace asterism::kernels
