#include "kernels/agreement.hpp"

#include "kernels/lanes.hpp"

#define ASTERISM_KERNELS "kernels/agreement.inl"
#include "kernels/each_target.inl"

namespace asterism::kernels {
const AgreementKernels& agreement_kernels(Simd simd) { return ASTERISM_PICK(simd, agreement_table); }
}  // namespace asterism::kernels
