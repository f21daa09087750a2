#include "asterism/exact_scan.hpp"

#include <algorithm>

#include "asterism/plane.hpp"
#include "core/parallel.hpp"
#include "kernels/scan.hpp"

namespace asterism {
namespace {

/// Short enough to stay in the nearest cache while every batch of queries passes over it.
constexpr std::size_t scan_run_length = 128;

/// Compares some queries with stored descriptors, which it gathers into runs.
class Scanner {
 public:
  Scanner(Bytes queries, std::size_t size, std::size_t count, Metric metric, Simd simd)
      : kernels_(kernels::scan_kernels(simd)),
        size_(size),
        pairs_((size + 1) / 2),
        count_(count),
        query_count_(queries.size() / size),
        metric_(metric),
        queries_(int(2 * pairs_ * kernels_.width), int((query_count_ + kernels_.width - 1) / kernels_.width)),
        query_terms_(std::size_t(queries_.height()) * kernels_.width),
        nearest_(query_terms_.size() * count),
        values_(scan_run_length * 2 * pairs_),
        terms_(scan_run_length),
        places_(scan_run_length) {
    queries_.fill(0);
    for (std::size_t j = 0; j < query_count_; ++j) {
      kernels_.widen(&queries[j * size], 1, size, metric, values_.data(), &query_terms_[j]);
      std::int16_t* lane = queries_.row(int(j / kernels_.width)) + 2 * (j % kernels_.width);
      for (std::size_t i = 0; i < size; ++i) lane[(i - i % 2) * kernels_.width + i % 2] = values_[i];
    }
  }

  void add(Bytes descriptors, std::uint32_t set) {
    const std::size_t total = descriptors.size() / size_;
    for (std::uint32_t index = 0; index < total;) {
      const std::size_t count = std::min<std::size_t>(total - index, scan_run_length - filled_);
      kernels_.widen(&descriptors[index * size_], count, size_, metric_, &values_[filled_ * 2 * pairs_],
                     &terms_[filled_]);
      for (std::size_t i = 0; i < count; ++i) places_[filled_++] = {0, set, index++};
      if (filled_ == scan_run_length) compare();
    }
  }

  void finish(Nearby* nearest) {
    compare();
    std::copy_n(nearest_.data(), query_count_ * count_, nearest);
  }

 private:
  void compare() {
    const auto kernel = metric_ == Metric::l1 ? kernels_.compare_l1 : kernels_.compare_l2;
    for (int batch = 0; batch < queries_.height(); ++batch) {
      const std::size_t first = std::size_t(batch) * kernels_.width;
      kernel({queries_.row(batch), &query_terms_[first], &nearest_[first * count_], count_},
             {values_.data(), terms_.data(), places_.data(), filled_, pairs_});
    }
    filled_ = 0;
  }

  const kernels::ScanKernels& kernels_;
  std::size_t size_, pairs_, count_, query_count_, filled_ = 0;
  Metric metric_;
  Plane<std::int16_t> queries_;  ///< A batch to a row.
  std::vector<std::int32_t> query_terms_;
  std::vector<Nearby> nearest_;
  std::vector<std::int16_t> values_;
  std::vector<std::int32_t> terms_;
  std::vector<Nearby> places_;
};

}  // namespace

std::vector<Nearby> scan_nearest(Bytes queries, Span<const Bytes> sets, std::size_t descriptor_size,
                                 std::size_t count, Metric metric, const Runtime& runtime) {
  const std::size_t size = descriptor_size;
  if (size == 0 || size > 256 || count == 0) return {};
  std::vector<Nearby> nearest(queries.size() / size * count);
  parallel_ranges(runtime, queries.size() / size, 64, [&](std::size_t first, std::size_t end) {
    Scanner scanner(queries.subspan(first * size, (end - first) * size), size, count, metric, runtime.simd);
    for (std::uint32_t set = 0; set < sets.size(); ++set) scanner.add(sets[set], set);
    scanner.finish(nearest.data() + first * count);
  });
  return nearest;
}

}  // namespace asterism
