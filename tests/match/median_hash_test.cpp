#include "asterism/median_hash.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "core/random.hpp"
#include "doctest/doctest.h"
#include "kernels/levels.hpp"
#include "match/hash_search.hpp"
#include "support/runtimes.hpp"

using namespace asterism;

namespace {

constexpr std::size_t size = 36, per_view = 200;

std::vector<std::uint8_t> random_descriptors(std::size_t count, Random& random) {
  std::vector<std::uint8_t> bytes(count * size);
  for (std::size_t i = 0; i < bytes.size(); ++i)
    bytes[i] = std::uint8_t(20 + 2 * (i % size) + random.below(120));
  return bytes;
}

/// Ten views, and queries that are noisy copies of the features of the fourth.
struct Stock {
  Random random{21};
  std::vector<std::uint8_t> descriptors = random_descriptors(10 * per_view, random);
  MedianHash hash{MedianHash::train(descriptors, size)};
  InvertedFile index{hash_key_bits};
  std::vector<std::shared_ptr<const View>> views;
  std::vector<Bytes> sets;
  Features query{std::vector<Frame>(per_view), {}, size};

  Stock() {
    for (std::uint32_t number = 0; number < 10; ++number) add(number);
    for (const std::uint8_t value : sets[3])
      query.descriptors.push_back(std::uint8_t(value - 15 + random.below(31)));
  }

  void add(std::size_t number) {
    View view;
    view.descriptor_size = size;
    view.descriptors = Bytes(descriptors).subspan(number * per_view * size, per_view * size);
    index.insert(std::uint32_t(views.size()), hash_postings(hash, view.descriptors, size));
    views.push_back(std::make_shared<View>(view));
    sets.push_back(view.descriptors);
  }

  std::vector<Nearby> search(const HashPlan& plan, Bytes wanted = {}, const Runtime& runtime = {}) const {
    return search_hash(query, 3, hash, plan, index, views, wanted, runtime);
  }

  std::size_t found(const HashPlan& plan) const {
    const std::vector<Nearby> nearest = search(plan);
    std::size_t count = 0;
    for (std::size_t i = 0; i < per_view; ++i)
      count += nearest[3 * i].set == 3 && nearest[3 * i].index == i ? 1 : 0;
    return count;
  }
};

std::vector<std::uint32_t> flat(const std::vector<Nearby>& nearest) {
  std::vector<std::uint32_t> numbers;
  for (const Nearby& nearby : nearest)
    numbers.insert(numbers.end(), {nearby.distance, nearby.set, nearby.index});
  return numbers;
}

}  // namespace

TEST_CASE("quartiles split each dimension evenly, and codes give the distances between levels") {
  const Stock stock;
  const std::uint8_t* first = stock.descriptors.data();
  std::vector<std::uint64_t> codes;
  std::vector<std::int16_t> expected;
  int counts[4] = {};
  for (const std::uint8_t* own = first; own < first + 10 * per_view * size; own += size) {
    int distance = 0;
    std::uint32_t upper_bits = 0;
    for (std::size_t i = 0; i < MedianHash::dimensions; ++i) {
      distance += std::abs(stock.hash.level(own, i) - stock.hash.level(first, i));
      upper_bits = 2 * upper_bits + std::uint32_t(stock.hash.level(own, i) / 2);
    }
    ++counts[stock.hash.level(own, 31)];
    codes.push_back(stock.hash.code(own));
    expected.push_back(std::int16_t(distance));
    REQUIRE(MedianHash::bucket(codes.back(), 32) == upper_bits);
  }
  for (const int count : counts) CHECK(std::abs(count - 500) < 30);
  for (const Simd simd : {Simd::baseline, Simd::avx2, Simd::avx512}) {
    std::vector<std::int16_t> distances(codes.size());
    kernels::levels_kernels(simd).distances(codes.data(), codes.size(), codes[0], distances.data());
    CHECK(distances == expected);
  }
}

TEST_CASE("probes are the nearest buckets, in order") {
  MedianHash::Quartiles quartiles;
  for (std::size_t i = 0; i < quartiles.size(); ++i) quartiles[i] = std::uint8_t(80 + 20 * (i % 3));
  const MedianHash hash(quartiles);
  Random random(3);
  std::vector<MedianHash::Probe> probes;
  for (const std::size_t count : {0U, 1U, 7U, 40U, 256U, 300U}) {
    const std::vector<std::uint8_t> descriptor = random_descriptors(1, random);
    std::vector<std::uint32_t> costs(256);
    for (std::uint32_t bucket = 0; bucket < 256; ++bucket) {
      for (std::size_t i = 0; i < 8; ++i) {
        const double gap = descriptor[i] - 99.5;
        if ((gap > 0) != ((bucket >> (7 - i) & 1) != 0)) costs[bucket] += std::uint32_t(gap * gap) + 1;
      }
    }
    std::vector<std::uint32_t> sorted = costs;
    std::sort(sorted.begin(), sorted.end());
    hash.probe(descriptor.data(), 8, count, probes);
    std::set<std::uint32_t> buckets;
    for (std::size_t i = 0; i < probes.size(); ++i) {
      REQUIRE(probes[i].cost == sorted[i]);
      REQUIRE(costs[probes[i].bucket] == sorted[i]);
      buckets.insert(probes[i].bucket);
    }
    CHECK(buckets.size() == std::min<std::size_t>(count, 256));
  }
}

TEST_CASE("the hash equals the exact scan when it probes everything") {
  Stock stock;
  const HashPlan everything{3, SIZE_MAX, 8, SIZE_MAX};
  const std::vector<std::uint8_t> wanted{1, 0, 0, 0, 1, 0, 0, 0, 0, 0};
  for (std::size_t view = 0; view < 10; ++view)
    stock.sets[view] = wanted[view] != 0 ? stock.sets[view] : Bytes{};
  CHECK(flat(stock.search(everything, wanted)) ==
        flat(scan_nearest(stock.query.descriptors, stock.sets, size, 3, Metric::l2)));
}

TEST_CASE("multi-probe finds noisy copies that one bucket loses, unless the chains are too long") {
  const Stock stock;
  const std::size_t one_bucket = stock.found({10, SIZE_MAX, 1, 8});
  CHECK(one_bucket < per_view * 2 / 3);
  CHECK(stock.found({10, SIZE_MAX, 32, 8}) >= per_view - 2);
  CHECK(stock.found({10, 0, 32, 8}) == one_bucket);
  CHECK(stock.found(hash_plan_for(stock.index.size())) == per_view);
}

TEST_CASE("the hash's answers depend neither on how it is run nor on removed views") {
  Stock stock;
  const HashPlan plan{8, 9, 16, 5};
  const std::vector<std::uint32_t> expected = flat(stock.search(plan, {}, testing::baseline_runtime));
  stock.add(3);
  stock.index.erase(10, 1, per_view);
  stock.views.pop_back();
  REQUIRE(stock.index.has_removed());
  testing::BackwardExecutor executor;
  for (const Runtime& runtime : testing::other_runtimes(executor))
    CHECK(flat(stock.search(plan, {}, runtime)) == expected);
}
