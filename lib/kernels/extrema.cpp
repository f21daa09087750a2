#include "kernels/extrema.hpp"

#include "kernels/lanes.hpp"

#define ASTERISM_KERNELS "kernels/extrema.inl"
#include "kernels/each_target.inl"

namespace asterism::kernels {
const ExtremaKernels& extrema_kernels(Simd simd) { return ASTERISM_PICK(simd, extrema_table); }
}  // namespace asterism::kernels
