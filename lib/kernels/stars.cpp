#include "kernels/stars.hpp"

#include "kernels/lanes.hpp"

#define ASTERISM_KERNELS "kernels/stars.inl"
#include "kernels/each_target.inl"

namespace asterism::kernels {
const StarKernels& stars_kernels(Simd simd) { return ASTERISM_PICK(simd, stars_table); }
}  // namespace asterism::kernels
