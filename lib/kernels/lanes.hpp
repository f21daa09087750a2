// The lane types and their few primitives, for each instruction set. Include this before each_target.inl.
#pragma once

#include "kernels/target.hpp"

#if ASTERISM_BASELINE_BYTES == 16 && defined(__SSE2__)
#define ASTERISM_X86_LANES 1
#include <immintrin.h>
#else
#define ASTERISM_X86_LANES 0
#endif

#define ASTERISM_KERNELS "kernels/lanes.inl"
#include "kernels/each_target.inl"
