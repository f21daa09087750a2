#include "kernels/links.hpp"

#include "kernels/lanes.hpp"

#define ASTERISM_KERNELS "kernels/links.inl"
#include "kernels/each_target.inl"

namespace asterism::kernels {
const LinkKernels& links_kernels(Simd simd) { return ASTERISM_PICK(simd, links_table); }
}  // namespace asterism::kernels
