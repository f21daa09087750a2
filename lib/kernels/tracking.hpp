// Resampling a picture, and comparing small square patches of two. Planes are a Plane's.
#pragma once

#include <cstddef>
#include <cstdint>

#include "asterism/geometry.hpp"
#include "asterism/plane.hpp"
#include "asterism/runtime.hpp"

namespace asterism::kernels {

inline constexpr int track_side = 8;

/// The top left pixel of a patch in a plane of values and in one of weights. It has a pixel all round it.
struct TrackedPatch {
  const float *values, *weights;
  std::ptrdiff_t stride;
};

struct TrackingKernels {
  /// Bilinear samples at start + i · step, times `gain` plus `offset`. Edges repeat outwards, and the
  /// source has at least 2×2 pixels.
  void (*sample_line)(const PlaneView<std::uint8_t>& source, Point start, Point step, float gain,
                      float offset, int count, float* out);
  /// out[x] = row[2x]
  void (*every_other)(const float* row, int count, float* out);
  /// Stretches values from `least` to 1 over 0 to 1, and makes lower ones 0.
  void (*keep_above)(float least, int count, float* row);
  /// With t the values and x, y their central differences, the weighted sums of
  /// 1, t, x, y, tt, tx, ty, xx, xy and yy.
  void (*patch_moments)(const TrackedPatch& patch, float* sums);
  /// With v sampled `fraction` past `other`, which has the same stride, those of v, vt, vx, vy and vv.
  void (*patch_products)(const TrackedPatch& patch, const float* other, Point fraction, float* sums);
};

const TrackingKernels& tracking_kernels(Simd simd);

}  // namespace asterism::kernels
