// Descriptors, a batch of frames at a time. Each frame has a lane, so that no sum crosses lanes:
// value i of the batch's frame j lies at [i · lanes + j].
#pragma once

#include <cstdint>

#include "asterism/geometry.hpp"
#include "asterism/plane.hpp"
#include "asterism/runtime.hpp"

namespace asterism::kernels {

inline constexpr int max_lanes = 16;

inline constexpr int orientation_patch_side = 11;
inline constexpr int orientation_harmonics = 8;

/// Three samples to a cell, reaching a third of a cell beyond the 4×4.
inline constexpr int sift_patch_side = 15;

/// A grid on a plane of at least 2×2 pixels.
struct PatchGrid {
  PlaneView<std::uint16_t> plane;
  Point centre;
  Point step, row_step;  ///< From one sample to the next, and from one row to the next.
};

struct PatchKernels {
  int lanes;
  /// Bilinear samples of `lanes` grids, by rows. Edges repeat outwards.
  void (*sample)(const PatchGrid* grids, int side, float* patches);
  /// The mean and the Fourier coefficients (cosine, sine, cosine, …) of the density of gradient
  /// directions. `window` weighs each 2×2 block of the patch.
  void (*direction_harmonics)(const float* patches, const float* window, float* harmonics);
  /// SIFT's 128 sums, by cell row, cell column and direction.
  void (*gradient_histograms)(const float* patches, float* histograms);
  /// Limits each value to `cap` times the vector's length, then scales the vector to `length`.
  void (*normalise)(float* values, int count, float cap, float length);
  /// Takes square roots.
  void (*root)(float* values, int count);
  /// outputs = matrix · inputs, for a matrix by rows. `output_count` is a multiple of 4.
  void (*multiply)(const float* inputs, int input_count, const float* matrix, int output_count,
                   float* outputs);
  /// Adds `offset`, rounds and saturates the first `frames` lanes into rows `stride` bytes apart.
  /// `count` is a multiple of 4.
  void (*to_bytes)(const float* values, int count, float offset, int frames, std::size_t stride,
                   std::uint8_t* bytes);
};

const PatchKernels& patches_kernels(Simd simd);

}  // namespace asterism::kernels
