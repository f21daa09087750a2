#include "kernels/edges.hpp"

#include "kernels/lanes.hpp"

#define ASTERISM_KERNELS "kernels/edges.inl"
#include "kernels/each_target.inl"

namespace asterism::kernels {
const EdgeKernels& edges_kernels(Simd simd) { return ASTERISM_PICK(simd, edges_table); }
}  // namespace asterism::kernels
