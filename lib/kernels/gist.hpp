// The sums behind a picture's gist, and the comparison of two gists.
#pragma once

#include <cstddef>
#include <cstdint>

#include "asterism/runtime.hpp"

namespace asterism::kernels {

/// Each of a feature's values is multiplied by each of its first `gist_columns`.
inline constexpr int gist_values = 73, gist_columns = 64;

/// Two features, with their values interleaved.
struct GistPair {
  std::int16_t values[2 * gist_values];
};

struct GistKernels {
  /// Adds to `sums`, which are `gist_values` rows of `gist_columns`.
  void (*add_products)(const GistPair* pairs, std::size_t count, std::int32_t* sums);
  /// In `words` words of eight bytes.
  int (*bits_apart)(const std::uint8_t* a, const std::uint8_t* b, int words);
};

const GistKernels& gist_kernels(Simd simd);

}  // namespace asterism::kernels
