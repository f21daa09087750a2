#include "asterism/exact_scan.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "core/random.hpp"
#include "doctest/doctest.h"
#include "support/runtimes.hpp"

using namespace asterism;

namespace {

using Entry = std::tuple<std::uint32_t, std::uint32_t, std::uint32_t>;

std::vector<Entry> by_sorting(Bytes queries, Span<const Bytes> sets, std::size_t size, std::size_t count,
                              Metric metric) {
  std::vector<Entry> nearest;
  for (std::size_t query = 0; query < queries.size(); query += size) {
    std::vector<Entry> all(count, {Nearby::none, 0, 0});
    for (std::uint32_t set = 0; set < sets.size(); ++set) {
      for (std::uint32_t index = 0; index < sets[set].size() / size; ++index) {
        std::uint32_t distance = 0;
        for (std::size_t i = 0; i < size; ++i) {
          const auto difference = std::uint32_t(std::abs(queries[query + i] - sets[set][index * size + i]));
          distance += metric == Metric::l1 ? difference : difference * difference;
        }
        all.emplace_back(distance, set, index);
      }
    }
    std::sort(all.begin(), all.end());
    nearest.insert(nearest.end(), all.begin(), all.begin() + std::ptrdiff_t(count));
  }
  return nearest;
}

void check_scan(Bytes queries, Span<const Bytes> sets, std::size_t size, std::size_t count) {
  testing::BackwardExecutor executor;
  std::vector<Runtime> runtimes = testing::other_runtimes(executor);
  runtimes.push_back(testing::baseline_runtime);
  for (const Metric metric : {Metric::l1, Metric::l2}) {
    const std::vector<Entry> expected = by_sorting(queries, sets, size, count, metric);
    for (const Runtime& runtime : runtimes) {
      std::vector<Entry> found;
      for (const Nearby& n : scan_nearest(queries, sets, size, count, metric, runtime))
        found.emplace_back(n.distance, n.set, n.index);
      CHECK(found == expected);
    }
  }
}

}  // namespace

TEST_CASE("the exact scan equals sorting all distances, ties included") {
  Random random(5);
  for (const std::size_t size : {1U, 7U, 36U}) {
    const auto descriptors = [&](std::size_t count) {
      std::vector<std::uint8_t> bytes(count * size);
      for (std::uint8_t& byte : bytes) byte = std::uint8_t(random.below(256));
      return bytes;
    };
    const auto first = descriptors(131), second = descriptors(2), queries = descriptors(133);
    check_scan(queries, std::vector<Bytes>{first, {}, second, second}, size, 5);
    check_scan(queries, std::vector<Bytes>{second}, size, 3);
  }
}

TEST_CASE("the exact scan does not overflow on the longest descriptors") {
  std::vector<std::uint8_t> extremes(512, 255);
  std::fill_n(extremes.begin(), 256, 0);
  check_scan(extremes, std::vector<Bytes>{extremes}, 256, 2);
  CHECK(scan_nearest(extremes, std::vector<Bytes>{extremes}, 512, 1, Metric::l1).empty());
  CHECK(scan_nearest({}, std::vector<Bytes>{extremes}, 4, 1, Metric::l1).empty());
}
