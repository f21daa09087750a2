#include "kernels/specks.hpp"

#include "kernels/lanes.hpp"

#define ASTERISM_KERNELS "kernels/specks.inl"
#include "kernels/each_target.inl"

namespace asterism::kernels {
const SpeckKernels& specks_kernels(Simd simd) { return ASTERISM_PICK(simd, specks_table); }
}  // namespace asterism::kernels
