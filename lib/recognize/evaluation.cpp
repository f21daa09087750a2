#include "asterism/evaluation.hpp"

#include <algorithm>
#include <string_view>
#include <vector>

namespace asterism {

float average_precision(Span<const RankedObject> ranking, Span<const std::string> relevant) {
  std::vector<std::string_view> missing;
  for (const std::string& name : relevant) {
    if (std::find(missing.begin(), missing.end(), name) == missing.end()) missing.emplace_back(name);
  }
  const std::size_t total = missing.size();
  float sum = 0;
  for (std::size_t rank = 0; rank < ranking.size(); ++rank) {
    const auto hit = std::find(missing.begin(), missing.end(), ranking[rank].object);
    if (hit == missing.end()) continue;
    missing.erase(hit);
    sum += float(total - missing.size()) / float(rank + 1);
  }
  return total == 0 ? 0 : sum / float(total);
}

}  // namespace asterism
