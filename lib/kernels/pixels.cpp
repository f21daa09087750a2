#include "kernels/pixels.hpp"

#include "kernels/lanes.hpp"

#define ASTERISM_KERNELS "kernels/pixels.inl"
#include "kernels/each_target.inl"

namespace asterism::kernels {
const PixelKernels& pixels_kernels(Simd simd) { return ASTERISM_PICK(simd, pixels_table); }
}  // namespace asterism::kernels
