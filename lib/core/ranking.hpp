// One sort for every "best first" in the library: ties keep their order, and the code exists once.
#pragma once

#include <cstdint>
#include <vector>

#include "asterism/span.hpp"

namespace asterism {

/// The positions of the `count` highest scores, highest first.
std::vector<std::uint32_t> rank_descending(Span<const float> scores, std::size_t count = SIZE_MAX);

/// The `count` items with the highest `score(item)`, highest first.
template <class T, class Score>
std::vector<T> best_by(std::vector<T> items, std::size_t count, const Score& score) {
  std::vector<float> scores(items.size());
  for (std::size_t i = 0; i < items.size(); ++i) scores[i] = score(items[i]);
  const std::vector<std::uint32_t> order = rank_descending(scores, count);
  std::vector<T> best;
  best.reserve(order.size());
  for (const std::uint32_t index : order) best.push_back(std::move(items[index]));
  return best;
}

}  // namespace asterism
