#include "kernels/visibility.hpp"

#include "kernels/lanes.hpp"

#define ASTERISM_KERNELS "kernels/visibility.inl"
#include "kernels/each_target.inl"

namespace asterism::kernels {
const VisibilityKernels& visibility_kernels(Simd simd) { return ASTERISM_PICK(simd, visibility_table); }
}  // namespace asterism::kernels
