#include "kernels/patches.hpp"

#include "kernels/batch.hpp"

#define ASTERISM_KERNELS "kernels/patches.inl"
#include "kernels/each_target.inl"

namespace asterism::kernels {
const PatchKernels& patches_kernels(Simd simd) { return ASTERISM_PICK(simd, patches_table); }
}  // namespace asterism::kernels
