#pragma once

#include <cstdint>
#include <vector>

#include "asterism/runtime.hpp"
#include "asterism/span.hpp"
#include "kernels/cells.hpp"
#include "match/inverted_file.hpp"

namespace asterism {

/// Puts joint descriptors in cells. Within a cell, a signature says on which side of the centroid each
/// value lies (Jégou's Hamming embedding). The codebooks are fixed, so no database needs training.
class CellQuantiser {
 public:
  /// Eight bits for each half, and one that keeps keypoints and duplets apart.
  static constexpr int key_bits = 17;
  /// Two codebooks, with each centroid padded to 32 bytes.
  static constexpr std::size_t centroid_bytes = 32, table_bytes = centroid_bytes * 2 * kernels::codebook_size;

  /// `codebooks` must outlive this.
  explicit CellQuantiser(Bytes codebooks);

  /// The cell of each descriptor.
  std::vector<Posting> postings(Bytes descriptors, Simd simd) const;

  struct Probe {
    Posting posting;
    std::int32_t distance;  ///< Squared, to the cell's centre.
  };
  /// kernels::near_cells probes, nearest first, for each of `count` descriptors: at most the kernels' lanes.
  void probe(const std::uint8_t* descriptors, int count, const kernels::CellKernels& kernels,
             Probe* probes) const;

 private:
  void find_nearest(const std::uint8_t* descriptors, int count, std::size_t half, int keep,
                    const kernels::CellKernels& kernels, std::int32_t* nearest) const;
  const std::uint8_t* codebook(std::size_t half) const { return &codebooks_[half * table_bytes / 2]; }

  Bytes codebooks_;
  std::vector<std::int16_t> centroids_;
  std::vector<std::int32_t> lengths_;
};

/// k-means on both halves of joint descriptors. There must be some.
std::vector<std::uint8_t> train_codebooks(Bytes descriptors, Simd simd);

}  // namespace asterism
