#pragma once

#include <cstddef>

#include "asterism/features.hpp"
#include "asterism/runtime.hpp"

namespace asterism::kernels {

/// A match as the transform that it implies.
struct Proposal {
  Point view, query, factor;
  float weight;
};

/// When one proposal supports another. Its factor must lie within `factor` of the other's, as a share of
/// that, and its position within sqrt(`floor`² + (`growth` · the distance between the two)²) of the
/// prediction.
struct SupportTolerance {
  float factor, floor, growth;
};

struct SupportKernels {
  /// For each of the first `count` proposals, the summed weights of those among `total` that support it.
  void (*sum_support)(const Proposal* proposals, std::size_t count, std::size_t total,
                      const SupportTolerance& tolerance, float* sums);
  /// Whether each proposal supports `leader`.
  void (*mark_support)(const Proposal& leader, const Proposal* proposals, std::size_t total,
                       const SupportTolerance& tolerance, std::uint8_t* marks);
};

const SupportKernels& support_kernels(Simd simd);

}  // namespace asterism::kernels
