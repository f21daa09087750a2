// Nearest neighbours by comparing everything with everything: for small databases, and as an oracle.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "asterism/runtime.hpp"
#include "asterism/span.hpp"

namespace asterism {

enum class Metric {
  l1,  ///< The sum of absolute differences.
  l2,  ///< The sum of squared differences.
};

/// A descriptor that a search found.
struct Nearby {
  static constexpr std::uint32_t none = 0x7FFFFFFF;

  std::uint32_t distance = none;
  std::uint32_t set = 0, index = 0;
};

/// The `count` nearest descriptors in `sets` for each of `queries`, nearest first, and the earlier of
/// equals. Places that cannot be filled have the distance Nearby::none. `descriptor_size` is from 1 to 256
/// bytes; any other gives nothing. A set may be empty.
std::vector<Nearby> scan_nearest(Bytes queries, Span<const Bytes> sets, std::size_t descriptor_size,
                                 std::size_t count, Metric metric, const Runtime& runtime = {});

}  // namespace asterism
