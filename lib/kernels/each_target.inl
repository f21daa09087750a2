// Compiles the file named by ASTERISM_KERNELS once for each instruction set, each in its own namespace,
// with ASTERISM_VECTOR_BYTES set. That file includes nothing: its headers come before this one.

#if defined(__GNUC__) && !defined(__clang__) && !defined(__OPTIMIZE_SIZE__) && defined(__OPTIMIZE__)
// At -O2, GCC leaves loops of unknown length scalar.
#define ASTERISM_VECTORISE _Pragma("GCC push_options") _Pragma("GCC optimize(\"O3\", \"fp-contract=off\")")
#define ASTERISM_END_VECTORISE _Pragma("GCC pop_options")
#else
#define ASTERISM_VECTORISE
#define ASTERISM_END_VECTORISE
#endif

ASTERISM_VECTORISE

#define ASTERISM_VECTOR_BYTES ASTERISM_BASELINE_BYTES
namespace asterism::kernels::baseline {
#include ASTERISM_KERNELS
}
#undef ASTERISM_VECTOR_BYTES

#if ASTERISM_WIDE_TARGETS

#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,bmi,bmi2,popcnt")
#endif
#define ASTERISM_VECTOR_BYTES 32
namespace asterism::kernels::avx2 {
#include ASTERISM_KERNELS
}
#undef ASTERISM_VECTOR_BYTES

#if defined(__clang__)
#pragma clang attribute pop
// clang-format off
#pragma clang attribute push(__attribute__((target("avx512f,avx512bw,avx512dq,avx512vl,avx512vnni,avx512vpopcntdq,bmi,bmi2,popcnt"))), apply_to = function)
// clang-format on
#else
#pragma GCC target("avx512f,avx512bw,avx512dq,avx512vl,avx512vnni,avx512vpopcntdq,prefer-vector-width=512")
#endif
#define ASTERISM_VECTOR_BYTES 64
namespace asterism::kernels::avx512 {
#include ASTERISM_KERNELS
}
#undef ASTERISM_VECTOR_BYTES

#if defined(__clang__)
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

#endif

ASTERISM_END_VECTORISE

#undef ASTERISM_VECTORISE
#undef ASTERISM_END_VECTORISE
#undef ASTERISM_KERNELS
