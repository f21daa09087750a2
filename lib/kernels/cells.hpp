// The default index's arithmetic. A descriptor's shape is cut in two halves, each with its own codebook;
// a pair of centroids is a cell (Babenko and Lempitsky's inverted multi-index).
#pragma once

#include <cstddef>
#include <cstdint>

#include "asterism/runtime.hpp"

namespace asterism::kernels {

/// A joint descriptor is 56 shape values of four bits, then eight colour bytes. Shape byte i holds value i of
/// the first half in its low bits, and of the second half in its high bits.
inline constexpr int shape_size = 56, half_size = shape_size / 2, colour_size = 8,
                     joint_size = half_size + colour_size;
/// The searches measure in these units: a four-bit value v stands for the byte 8 + 16 v.
inline constexpr int shape_step = 16;
inline constexpr int codebook_size = 256;
/// Centroids kept for each half, and cells for each descriptor.
inline constexpr int near_centroids = 12, near_cells = 32;

struct JointDistance {
  std::int32_t shape, colour;  ///< Squared.
};

struct CellKernels {
  int lanes;
  /// For up to `lanes` descriptors, the `keep` centroids nearest to one half, as 256 · squared distance +
  /// centroid, nearest first, at nearest[rank · lanes + descriptor]. A centroid is half_size values of
  /// -2 (c - 128), and `lengths` are the sums of (c - 128)². `keep` is 1 or near_centroids.
  void (*nearest_centroids)(const std::uint8_t* descriptors, int count, int half,
                            const std::int16_t* centroids, const std::int32_t* lengths, int keep,
                            std::int32_t* nearest);
  /// The near_cells best pairs from two such lists, as 256 · squared distance + 16 · first rank + second
  /// rank.
  void (*nearest_cells)(const std::int32_t* first, const std::int32_t* second, std::int32_t* cells);
  /// For `count` entries of such a list, a bit for each value of the half that is above the centroid's.
  /// Centroids are 32 bytes apart in `codebook`.
  void (*residual_signs)(const std::uint8_t* descriptor, int half, const std::uint8_t* codebook,
                         const std::int32_t* nearest, int count, std::uint32_t* signs);
  /// scores = base + the bits that differ from `signature`. Goes on to the next multiple of 8.
  void (*score_signatures)(const std::uint64_t* signatures, std::size_t count, std::uint64_t signature,
                           int base, std::int16_t* scores);
  /// Lists the places whose score is no more than the `keep`th lowest, of those under 128, and returns how
  /// many. Writes padding after the scores, up to a multiple of 32.
  std::size_t (*lowest_scores)(std::int16_t* scores, std::size_t count, std::size_t keep,
                               std::uint32_t* places);
  void (*distances)(const std::uint8_t* query, const std::uint8_t* const* others, std::size_t count,
                    JointDistance* out);
};

const CellKernels& cells_kernels(Simd simd);

}  // namespace asterism::kernels
