#include "kernels/tensor.hpp"

#include "kernels/lanes.hpp"

#define ASTERISM_KERNELS "kernels/tensor.inl"
#include "kernels/each_target.inl"

namespace asterism::kernels {
const TensorKernels& tensor_kernels(Simd simd) { return ASTERISM_PICK(simd, tensor_table); }
}  // namespace asterism::kernels
