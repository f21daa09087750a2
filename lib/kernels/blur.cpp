#include "kernels/blur.hpp"

#include "kernels/lanes.hpp"

#define ASTERISM_KERNELS "kernels/blur.inl"
#include "kernels/each_target.inl"

namespace asterism::kernels {
const BlurKernels& blur_kernels(Simd simd) { return ASTERISM_PICK(simd, blur_table); }
}  // namespace asterism::kernels
