#include "kernels/checksum.hpp"

#include "core/bytes.hpp"
#include "kernels/lanes.hpp"

#define ASTERISM_KERNELS "kernels/checksum.inl"
#include "kernels/each_target.inl"

namespace asterism::kernels {
const ChecksumKernels& checksum_kernels(Simd simd) { return ASTERISM_PICK(simd, checksum_table); }
}  // namespace asterism::kernels
