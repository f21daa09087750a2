#include "kernels/scan.hpp"

#include "kernels/lanes.hpp"

#define ASTERISM_KERNELS "kernels/scan.inl"
#include "kernels/each_target.inl"

namespace asterism::kernels {
const ScanKernels& scan_kernels(Simd simd) { return ASTERISM_PICK(simd, scan_table); }
}  // namespace asterism::kernels
