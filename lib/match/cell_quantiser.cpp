#include "match/cell_quantiser.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "kernels/patches.hpp"

namespace asterism {
namespace {

Posting joined_halves(const Posting& a, const Posting& b) {
  return {a.key | b.key, a.signature | b.signature};
}

}  // namespace

CellQuantiser::CellQuantiser(Bytes codebooks) : codebooks_(codebooks) {
  centroids_.reserve(table_bytes / centroid_bytes * kernels::half_size);
  for (std::size_t first = 0; first < table_bytes; first += centroid_bytes) {
    std::int32_t length = 0;
    for (const int byte : codebooks.subspan(first, kernels::half_size)) {
      centroids_.push_back(static_cast<std::int16_t>(-2 * (byte - 128)));
      length += (byte - 128) * (byte - 128);
    }
    lengths_.push_back(length);
  }
}

void CellQuantiser::find_nearest(const std::uint8_t* descriptors, int count, std::size_t half, int keep,
                                 const kernels::CellKernels& kernels, std::int32_t* nearest) const {
  const std::size_t first = half * kernels::codebook_size;
  kernels.nearest_centroids(descriptors + half * kernels::half_size, count,
                            &centroids_[first * kernels::half_size], &lengths_[first], keep, nearest);
}

Posting CellQuantiser::half_posting(const std::uint8_t* descriptor, std::size_t half, std::int32_t nearest,
                                    const kernels::CellKernels& kernels) const {
  const auto centroid = static_cast<std::uint32_t>(nearest & 255);
  const std::uint64_t signs =
      kernels.residual_signs(descriptor + half * kernels::half_size,
                             &codebooks_[(half * kernels::codebook_size + centroid) * centroid_bytes]);
  return {centroid << (8 * half), signs << (32 * half)};
}

std::vector<Posting> CellQuantiser::postings(Bytes descriptors, Simd simd) const {
  const kernels::CellKernels& kernels = kernels::cells_kernels(simd);
  std::vector<Posting> postings(descriptors.size() / kernels::joint_size);
  for (std::size_t first = 0; first < postings.size(); first += std::size_t(kernels.lanes)) {
    const std::size_t count = std::min(postings.size() - first, std::size_t(kernels.lanes));
    for (std::size_t half = 0; half < 2; ++half) {
      std::int32_t nearest[kernels::max_lanes];
      find_nearest(&descriptors[first * kernels::joint_size], static_cast<int>(count), half, 1, kernels,
                   nearest);
      for (std::size_t i = first; i < first + count; ++i) {
        postings[i] = joined_halves(postings[i], half_posting(&descriptors[i * kernels::joint_size], half,
                                                              nearest[i - first], kernels));
      }
    }
  }
  return postings;
}

void CellQuantiser::probe(const std::uint8_t* descriptors, int count, const kernels::CellKernels& kernels,
                          Probe* probes) const {
  std::int32_t nearest[2][kernels::near_centroids * kernels::max_lanes],
      cells[kernels::near_cells * kernels::max_lanes];
  for (std::size_t half = 0; half < 2; ++half)
    find_nearest(descriptors, count, half, kernels::near_centroids, kernels, nearest[half]);
  kernels.nearest_cells(nearest[0], nearest[1], cells);
  for (int lane = 0; lane < count; ++lane, descriptors += kernels::joint_size) {
    Posting halves[2][kernels::near_centroids];
    for (std::size_t half = 0; half < 2; ++half) {
      for (int rank = 0; rank < kernels::near_centroids; ++rank) {
        halves[half][rank] =
            half_posting(descriptors, half, nearest[half][rank * kernels.lanes + lane], kernels);
      }
    }
    for (int rank = 0; rank < kernels::near_cells; ++rank) {
      const std::int32_t cell = cells[rank * kernels.lanes + lane];
      *probes++ = {joined_halves(halves[0][cell >> 4 & 15], halves[1][cell & 15]), cell >> 8};
    }
  }
}

std::vector<std::uint8_t> train_codebooks(Bytes descriptors, Simd simd) {
  constexpr int rounds = 30;
  constexpr std::size_t centroids = CellQuantiser::table_bytes / CellQuantiser::centroid_bytes,
                        size = kernels::half_size;
  const auto count = static_cast<std::uint32_t>(descriptors.size() / kernels::joint_size);
  const auto half_of = [&](std::size_t sample, std::size_t centroid) {
    return &descriptors[sample * kernels::joint_size + centroid / kernels::codebook_size * size];
  };
  std::vector<std::uint8_t> codebooks(CellQuantiser::table_bytes);
  Random random(1);
  for (int round = 0; round <= rounds; ++round) {
    std::vector<std::uint64_t> sums(centroids * size), members(centroids);
    const std::vector<Posting> cells =
        round == 0 ? std::vector<Posting>() : CellQuantiser(codebooks).postings(descriptors, simd);
    for (std::size_t sample = 0; sample < cells.size(); ++sample) {
      for (const std::size_t centroid :
           {cells[sample].key & 255, kernels::codebook_size + (cells[sample].key >> 8)}) {
        ++members[centroid];
        for (std::size_t i = 0; i < size; ++i) sums[centroid * size + i] += half_of(sample, centroid)[i];
      }
    }
    for (std::size_t centroid = 0; centroid < centroids; ++centroid) {
      // A centroid with no members, as all have at first, starts again from a sample.
      const std::uint8_t* fresh = half_of(random.below(count), centroid);
      const std::uint64_t n = members[centroid];
      for (std::size_t i = 0; i < size; ++i) {
        codebooks[centroid * CellQuantiser::centroid_bytes + i] =
            n == 0 ? fresh[i] : static_cast<std::uint8_t>((sums[centroid * size + i] + n / 2) / n);
      }
    }
  }
  return codebooks;
}

}  // namespace asterism
