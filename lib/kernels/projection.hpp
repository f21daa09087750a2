// PCA-SIFT's projection, on a batch of patches laid out as in patches.hpp.
#pragma once

#include <cstdint>

#include "asterism/runtime.hpp"

namespace asterism::kernels {

inline constexpr int gradient_patch_side = 41;
inline constexpr int gradient_patch_samples = gradient_patch_side * gradient_patch_side;
inline constexpr int gradient_patch_pairs = (gradient_patch_samples + 1) / 2;
inline constexpr int projection_axes = 36;
/// A patch is scaled until its gradients together have this length.
inline constexpr float gradient_length = 4096;

struct ProjectionKernels {
  /// Centres and scales each patch, and packs it as pairs of int16.
  void (*pack_patches)(const float* patches, std::int32_t* pairs);
  /// outputs = (weights · patch - means) · gains. `weights` are from -128 to 127, by pair of samples, then
  /// by axis, then by sample.
  void (*project)(const std::int32_t* pairs, const std::int16_t* weights, const float* means,
                  const float* gains, float* outputs);
};

const ProjectionKernels& projection_kernels(Simd simd);

}  // namespace asterism::kernels
