#include "core/ranking.hpp"

#include <algorithm>
#include <cstring>

namespace asterism {
namespace {

/// Sorts by the upper 32 bits, keeping the order of equals.
void radix_sort_upper_half(std::vector<std::uint64_t>& keys) {
  std::vector<std::uint64_t> other(keys.size());
  for (int shift = 32; shift < 64; shift += 8) {
    std::uint32_t starts[257] = {};
    for (const std::uint64_t key : keys) ++starts[(key >> shift & 255) + 1];
    for (int digit = 0; digit < 256; ++digit) starts[digit + 1] += starts[digit];
    for (const std::uint64_t key : keys) other[starts[key >> shift & 255]++] = key;
    keys.swap(other);
  }
}

}  // namespace

std::vector<std::uint32_t> rank_descending(Span<const float> scores, std::size_t count) {
  // As integers, so that even a NaN has its place.
  std::vector<std::uint64_t> keys(scores.size());
  for (std::size_t i = 0; i < scores.size(); ++i) {
    std::uint32_t bits = 0;
    std::memcpy(&bits, &scores[i], sizeof bits);
    keys[i] = std::uint64_t{bits >> 31 != 0 ? bits : 0x7FFFFFFF - bits} << 32 | i;
  }
  if (keys.size() < 64) {
    std::sort(keys.begin(), keys.end());
  } else {
    radix_sort_upper_half(keys);
  }
  std::vector<std::uint32_t> order(std::min(count, keys.size()));
  for (std::size_t i = 0; i < order.size(); ++i) order[i] = static_cast<std::uint32_t>(keys[i]);
  return order;
}

}  // namespace asterism
