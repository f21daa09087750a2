#include "kernels/target.hpp"

namespace asterism {

Simd best_simd() {
#if ASTERISM_WIDE_TARGETS
  // A host may call from a static initialiser that runs before the compiler's own.
  if (!__builtin_cpu_supports("sse2")) __builtin_cpu_init();
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2")) return Simd::baseline;
  const bool wide = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
                    __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512vnni") &&
                    __builtin_cpu_supports("avx512vpopcntdq");
  return wide ? Simd::avx512 : Simd::avx2;
#else
  return Simd::baseline;
#endif
}

}  // namespace asterism
