#include "kernels/blocks.hpp"

#include "kernels/batch.hpp"

#define ASTERISM_KERNELS "kernels/blocks.inl"
#include "kernels/each_target.inl"

namespace asterism::kernels {
const BlockKernels& blocks_kernels(Simd simd) { return ASTERISM_PICK(simd, blocks_table); }
}  // namespace asterism::kernels
