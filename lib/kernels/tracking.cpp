#include "kernels/tracking.hpp"

#include "kernels/lanes.hpp"

// Unrolled first, a loop over eight columns would no longer be vectorised.
#if defined(__clang__)
#define ASTERISM_KEEP_LOOP _Pragma("clang loop vectorize(assume_safety) vectorize_width(8) unroll(disable)")
#elif defined(__GNUC__)
#define ASTERISM_KEEP_LOOP _Pragma("GCC unroll 1")
#else
#define ASTERISM_KEEP_LOOP
#endif

#define ASTERISM_KERNELS "kernels/tracking.inl"
#include "kernels/each_target.inl"

namespace asterism::kernels {
const TrackingKernels& tracking_kernels(Simd simd) { return ASTERISM_PICK(simd, tracking_table); }
}  // namespace asterism::kernels
