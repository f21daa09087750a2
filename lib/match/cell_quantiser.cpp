#include "match/cell_quantiser.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "features/joint_descriptor.hpp"
#include "kernels/patches.hpp"

namespace asterism {
namespace {

Posting posting_of(const std::uint8_t* descriptor, std::int32_t first, std::int32_t second,
                   std::uint32_t first_signs, std::uint32_t second_signs) {
  return {
      static_cast<std::uint32_t>((first & 255) | (second & 255) << 8 | (is_duplet(descriptor) ? 1 << 16 : 0)),
      first_signs | std::uint64_t{second_signs} << 32};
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
  kernels.nearest_centroids(descriptors, count, static_cast<int>(half),
                            &centroids_[first * kernels::half_size], &lengths_[first], keep, nearest);
}

std::vector<Posting> CellQuantiser::postings(Bytes descriptors, Simd simd) const {
  const kernels::CellKernels& kernels = kernels::cells_kernels(simd);
  const std::size_t total = descriptors.size() / kernels::joint_size;
  std::vector<Posting> postings;
  postings.reserve(total);
  while (postings.size() < total) {
    const std::uint8_t* descriptor = &descriptors[postings.size() * kernels::joint_size];
    const auto count = static_cast<int>(std::min(total - postings.size(), std::size_t(kernels.lanes)));
    std::int32_t nearest[2][kernels::max_lanes];
    for (std::size_t half = 0; half < 2; ++half)
      find_nearest(descriptor, count, half, 1, kernels, nearest[half]);
    for (int lane = 0; lane < count; ++lane, descriptor += kernels::joint_size) {
      std::uint32_t signs[2];
      for (int half = 0; half < 2; ++half)
        kernels.residual_signs(descriptor, half, codebook(std::size_t(half)), nearest[half] + lane, 1,
                               &signs[half]);
      postings.push_back(posting_of(descriptor, nearest[0][lane], nearest[1][lane], signs[0], signs[1]));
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
    std::uint32_t signs[2][kernels::near_centroids];
    for (int half = 0; half < 2; ++half) {
      kernels.residual_signs(descriptors, half, codebook(std::size_t(half)), nearest[half] + lane,
                             kernels::near_centroids, signs[half]);
    }
    for (int rank = 0; rank < kernels::near_cells; ++rank) {
      const std::int32_t cell = cells[rank * kernels.lanes + lane], i = cell >> 4 & 15, j = cell & 15;
      *probes++ = {posting_of(descriptors, nearest[0][i * kernels.lanes + lane],
                              nearest[1][j * kernels.lanes + lane], signs[0][i], signs[1][j]),
                   cell >> 8};
    }
  }
}

std::vector<std::uint8_t> train_codebooks(Bytes descriptors, Simd simd) {
  constexpr int rounds = 30;
  constexpr std::size_t centroids = CellQuantiser::table_bytes / CellQuantiser::centroid_bytes,
                        size = kernels::half_size;
  const auto count = static_cast<std::uint32_t>(descriptors.size() / kernels::joint_size);
  const auto value_of = [&](std::size_t sample, std::size_t centroid, std::size_t i) {
    const int bits =
        descriptors[sample * kernels::joint_size + i] >> (centroid / kernels::codebook_size * 4) & 15;
    return static_cast<std::uint8_t>(bits * kernels::shape_step + kernels::shape_step / 2);
  };
  std::vector<std::uint8_t> codebooks(CellQuantiser::table_bytes);
  Random random(1);
  for (int round = 0; round <= rounds; ++round) {
    std::vector<std::uint64_t> sums(centroids * size), members(centroids);
    const std::vector<Posting> cells =
        round == 0 ? std::vector<Posting>() : CellQuantiser(codebooks).postings(descriptors, simd);
    for (std::size_t sample = 0; sample < cells.size(); ++sample) {
      for (const std::size_t centroid :
           {cells[sample].key & 255, kernels::codebook_size + (cells[sample].key >> 8 & 255)}) {
        ++members[centroid];
        for (std::size_t i = 0; i < size; ++i) sums[centroid * size + i] += value_of(sample, centroid, i);
      }
    }
    for (std::size_t centroid = 0; centroid < centroids; ++centroid) {
      // A centroid with no members, as all have at first, starts again from a sample.
      const std::uint32_t fresh = random.below(count);
      const std::uint64_t n = members[centroid];
      for (std::size_t i = 0; i < size; ++i) {
        codebooks[centroid * CellQuantiser::centroid_bytes + i] =
            n == 0 ? value_of(fresh, centroid, i)
                   : static_cast<std::uint8_t>((sums[centroid * size + i] + n / 2) / n);
      }
    }
  }
  return codebooks;
}

}  // namespace asterism
