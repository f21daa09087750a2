#include "kernels/rigid.hpp"

#include "kernels/lanes.hpp"

#define ASTERISM_KERNELS "kernels/rigid.inl"
#include "kernels/each_target.inl"

namespace asterism::kernels {
const RigidKernels& rigid_kernels(Simd simd) { return ASTERISM_PICK(simd, rigid_table); }
}  // namespace asterism::kernels
