#include "kernels/moments.hpp"

#include "kernels/lanes.hpp"

#define ASTERISM_KERNELS "kernels/moments.inl"
#include "kernels/each_target.inl"

namespace asterism::kernels {
const MomentKernels& moments_kernels(Simd simd) { return ASTERISM_PICK(simd, moments_table); }
}  // namespace asterism::kernels
