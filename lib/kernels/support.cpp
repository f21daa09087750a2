#include "kernels/support.hpp"

#include "kernels/lanes.hpp"

#define ASTERISM_KERNELS "kernels/support.inl"
#include "kernels/each_target.inl"

namespace asterism::kernels {
const SupportKernels& support_kernels(Simd simd) { return ASTERISM_PICK(simd, support_table); }
}  // namespace asterism::kernels
