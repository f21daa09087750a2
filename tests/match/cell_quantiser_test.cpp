#include "match/cell_quantiser.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "core/random.hpp"

using namespace asterism;
using kernels::codebook_size, kernels::half_size, kernels::joint_size;

namespace {

struct RandomCells {
  std::vector<std::uint8_t> codebooks = bytes(CellQuantiser::table_bytes, 1),
                            descriptors = bytes(40 * joint_size, 2);
  CellQuantiser quantiser{codebooks};

  static std::vector<std::uint8_t> bytes(std::size_t count, std::uint64_t seed) {
    Random random(seed);
    std::vector<std::uint8_t> values(count);
    for (std::uint8_t& value : values) value = static_cast<std::uint8_t>(random.below(256));
    return values;
  }
  int residual(std::size_t item, int half, std::uint32_t centroid, int i) const {
    return (descriptors[item * joint_size + i] >> 4 * half & 15) * 16 + 8 -
           codebooks[(half * codebook_size + centroid) * CellQuantiser::centroid_bytes + i];
  }
  int distance(std::size_t item, int half, std::uint32_t centroid) const {
    int sum = 0;
    for (int i = 0; i < half_size; ++i)
      sum += residual(item, half, centroid, i) * residual(item, half, centroid, i);
    return sum;
  }
  /// To every cell that the nearest centroids of both halves make, ascending.
  std::vector<int> cell_distances(std::size_t item) const {
    std::vector<int> halves[2], sums;
    for (int half = 0; half < 2; ++half) {
      for (int centroid = 0; centroid < codebook_size; ++centroid)
        halves[half].push_back(distance(item, half, centroid));
      std::sort(halves[half].begin(), halves[half].end());
      halves[half].resize(kernels::near_centroids);
    }
    for (const int first : halves[0]) {
      for (const int second : halves[1]) sums.push_back(first + second);
    }
    std::sort(sums.begin(), sums.end());
    return sums;
  }
  void check(std::size_t item, const Posting& posting, int expected_distance) const {
    const std::uint32_t centroids[2] = {posting.key & 255, posting.key >> 8 & 255};
    CHECK(distance(item, 0, centroids[0]) + distance(item, 1, centroids[1]) == expected_distance);
    std::uint64_t signature = 0;
    for (int half = 0; half < 2; ++half) {
      for (int i = 0; i < half_size; ++i)
        signature |= std::uint64_t{residual(item, half, centroids[half], i) > 0} << (32 * half + i);
    }
    CHECK(posting.signature == signature);
  }
};

}  // namespace

TEST_CASE_FIXTURE(RandomCells, "cells, probes and signatures equal those of trying every centroid") {
  for (const Simd simd : {Simd::baseline, Simd::avx2, Simd::avx512}) {
    const std::vector<Posting> postings = quantiser.postings(descriptors, simd);
    REQUIRE(postings.size() == 40);
    for (std::size_t item = 0; item < postings.size(); ++item) {
      const std::vector<int> expected = cell_distances(item);
      check(item, postings[item], expected[0]);
      CellQuantiser::Probe probes[kernels::near_cells];
      quantiser.probe(&descriptors[item * joint_size], 1, kernels::cells_kernels(simd), probes);
      for (int rank = 0; rank < kernels::near_cells; ++rank) {
        CHECK(probes[rank].distance == expected[rank]);
        check(item, probes[rank].posting, expected[rank]);
      }
    }
  }
}

TEST_CASE("the shortlist is the lowest scores, with all that tie") {
  Random random(3);
  for (const Simd simd : {Simd::baseline, Simd::avx2, Simd::avx512}) {
    for (const std::size_t count : {5, 33, 700}) {
      std::vector<std::int16_t> scores(count);
      for (std::int16_t& score : scores) score = static_cast<std::int16_t>(random.below(100));
      std::vector<std::int16_t> sorted = scores;
      std::sort(sorted.begin(), sorted.end());
      std::vector<std::uint32_t> expected, places(count + 32);
      for (std::uint32_t i = 0; i < count; ++i) {
        if (scores[i] <= sorted[std::min<std::size_t>(count, 24) - 1]) expected.push_back(i);
      }
      scores.resize(count + 32);
      places.resize(kernels::cells_kernels(simd).lowest_scores(scores.data(), count, 24, places.data()));
      CHECK(places == expected);
    }
  }
}
