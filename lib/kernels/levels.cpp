#include "kernels/levels.hpp"

#include "kernels/lanes.hpp"

#define ASTERISM_KERNELS "kernels/levels.inl"
#include "kernels/each_target.inl"

namespace asterism::kernels {
const LevelKernels& levels_kernels(Simd simd) { return ASTERISM_PICK(simd, levels_table); }
}  // namespace asterism::kernels
