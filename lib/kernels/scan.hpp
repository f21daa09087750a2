// Distances from a batch of query descriptors, one to a lane, to a run of stored ones.
#pragma once

#include <cstddef>
#include <cstdint>

#include "asterism/exact_scan.hpp"

namespace asterism::kernels {

/// Stored descriptors are compared this many at a time.
inline constexpr std::size_t scan_group = 4;

/// Descriptors widened to 16 bits a value, and padded with zeros to whole pairs.
struct ScanRun {
  const std::int16_t* values;  ///< Readable up to a whole number of groups.
  const std::int32_t* terms;   ///< Each descriptor's sum of values for L1, or of squares for L2.
  const Nearby* places;
  std::size_t count, pairs;
};

struct ScanBatch {
  const std::int16_t* values;  ///< Pair i of query j lies at [2 · (i · width + j)].
  const std::int32_t* terms;
  Nearby* nearest;  ///< A sorted list for each query, which the kernel keeps up.
  std::size_t count;
};

struct ScanKernels {
  std::size_t width;  ///< Queries in a batch.
  void (*widen)(const std::uint8_t* bytes, std::size_t count, std::size_t size, Metric metric,
                std::int16_t* values, std::int32_t* terms);
  void (*compare_l1)(const ScanBatch& batch, const ScanRun& run);
  void (*compare_l2)(const ScanBatch& batch, const ScanRun& run);
};

const ScanKernels& scan_kernels(Simd simd);

}  // namespace asterism::kernels
