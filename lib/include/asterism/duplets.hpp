// Point pairs, and the two patches of local orientation that describe each (the patch-duplet paper,
// sections 3 and 4).
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "asterism/features.hpp"
#include "asterism/span.hpp"
#include "asterism/stars.hpp"

namespace asterism {

struct PairOptions {
  /// The paper's M. More survive the loss of a point better, and cost in proportion.
  std::size_t neighbours = 4;
  /// In pixels. The direction and length of a short pair are uncertain; a long one seldom lies on one
  /// surface.
  float min_distance = 10, max_distance = 100;
};

/// Joins each point to its nearest neighbours strictly between the two distances. A pair is directed, from
/// centre - axis to centre + axis. Ordered by first point, then nearest first. Points must be finite.
std::vector<Frame> pair_points(Span<const Point> points, const PairOptions& options = {});

/// Two patches of 4×4 complex samples.
inline constexpr std::size_t duplet_size = 64;

/// `duplet_size` bytes for each pair: by patch, row and column, the real and imaginary part of the double
/// angle measured from the pair's direction, plus 128. A patch's side is `patch_side` times its pair's
/// length.
std::vector<std::uint8_t> describe_duplets(const OrientationField& field, Span<const Frame> pairs,
                                           float patch_side = 0.75f, const Runtime& runtime = {});

/// The paper's section 7: duplets as their coordinates along `axes`, which are rows of `duplet_size` values
/// and of unit length, such as a PcaBasis has. Their number is a multiple of 4. A byte for each, plus 128.
std::vector<std::uint8_t> project_duplets(Bytes descriptors, Span<const float> axes,
                                          const Runtime& runtime = {});

struct DupletOptions {
  OrientationOptions orientation{};
  StarOptions stars{};
  PairOptions pairs{};
  /// The paper has 0.5. Larger tells more duplets apart, and takes in more background.
  float patch_side = 0.75f;
};

/// All the steps, at the image's own scale. `mask` is as for detect_stars.
Features extract_duplets(PlaneView<std::uint8_t> grey, const DupletOptions& options = {},
                         PlaneView<std::uint8_t> mask = {}, const Runtime& runtime = {});

}  // namespace asterism
