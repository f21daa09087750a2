#include "kernels/gist.hpp"

#include "kernels/lanes.hpp"

#define ASTERISM_KERNELS "kernels/gist.inl"
#include "kernels/each_target.inl"

namespace asterism::kernels {
const GistKernels& gist_kernels(Simd simd) { return ASTERISM_PICK(simd, gist_table); }
}  // namespace asterism::kernels
