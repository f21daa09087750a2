#include "kernels/projection.hpp"

#include "kernels/lanes.hpp"

#define ASTERISM_KERNELS "kernels/projection.inl"
#include "kernels/each_target.inl"

namespace asterism::kernels {
const ProjectionKernels& projection_kernels(Simd simd) { return ASTERISM_PICK(simd, projection_table); }
}  // namespace asterism::kernels
