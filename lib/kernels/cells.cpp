#include "kernels/cells.hpp"

#include "kernels/lanes.hpp"

#define ASTERISM_KERNELS "kernels/cells.inl"
#include "kernels/each_target.inl"

namespace asterism::kernels {
const CellKernels& cells_kernels(Simd simd) { return ASTERISM_PICK(simd, cells_table); }
}  // namespace asterism::kernels
