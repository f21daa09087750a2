// Kernels are written once, in a .inl file, and compiled for each instruction set by each_target.inl.
// A group of kernels is a table of function pointers; `pick` chooses among its copies at run time.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

#include "asterism/runtime.hpp"

// Compiler vectors where the target has a vector unit; elsewhere a vector is one lane.
#if defined(__GNUC__) && !defined(ASTERISM_NO_SIMD) && \
    (defined(__SSE2__) || defined(__ARM_NEON) || defined(__wasm_simd128__))
#define ASTERISM_BASELINE_BYTES 16
#else
#define ASTERISM_BASELINE_BYTES 4
#endif

// GCC cannot align the Windows stack for wide vectors (its bug 54412), so there it gets the baseline.
#if ASTERISM_BASELINE_BYTES == 16 && defined(__x86_64__) && (defined(__clang__) || !defined(_WIN32))
#define ASTERISM_WIDE_TARGETS 1
#define ASTERISM_PICK(simd, table) \
  ::asterism::kernels::pick(simd, baseline::table, avx2::table, avx512::table)
#else
#define ASTERISM_WIDE_TARGETS 0
#define ASTERISM_PICK(simd, table) \
  ::asterism::kernels::pick(simd, baseline::table, baseline::table, baseline::table)
#endif

#if defined(__GNUC__)
#define ASTERISM_INLINE inline __attribute__((always_inline))
#else
#define ASTERISM_INLINE inline
#endif

// Before a short loop of fixed length whose branches and indices should become constants.
#if defined(__GNUC__) && !defined(__OPTIMIZE_SIZE__)
#define ASTERISM_UNROLL _Pragma("GCC unroll 16")
#else
#define ASTERISM_UNROLL
#endif

namespace asterism::kernels {

template <class Table>
const Table& pick(Simd wanted, const Table& baseline, const Table& avx2, const Table& avx512) {
  const Simd simd = std::min(wanted, best_simd());
  if (simd == Simd::avx512) return avx512;
  return simd == Simd::avx2 ? avx2 : baseline;
}

/// Asks for memory that will be read soon.
ASTERISM_INLINE void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__)
  __builtin_prefetch(address);
#endif
}

/// The position of the lowest set bit. There must be one.
ASTERISM_INLINE int lowest_bit(std::uint64_t bits) {
#if defined(__GNUC__)
  return __builtin_ctzll(bits);
#else
  int position = 0;
  while ((bits >> position & 1) == 0) ++position;
  return position;
#endif
}

}  // namespace asterism::kernels
