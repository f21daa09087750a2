// Graph-based segmentation (Felzenszwalb and Huttenlocher 2004), by colour, on the eight-connected grid.
#pragma once

#include <cstdint>
#include <vector>

#include "asterism/image.hpp"
#include "asterism/result.hpp"
#include "asterism/runtime.hpp"

namespace asterism {

struct SegmentOptions {
  /// The blur that comes first, in pixels, up to 32. Under 0.3 there is none.
  float sigma = 0.8f;
  /// In grey levels times pixels. Larger gives larger segments.
  float k = 300;
  /// Smaller segments join their most similar neighbour.
  int min_size = 50;
};

struct Segmentation {
  /// A segment number for each pixel, by rows. Segments are numbered from 0 as they first appear.
  std::vector<std::uint32_t> labels;
  int width = 0, height = 0;
  std::size_t count = 0;
};

/// Alpha is ignored. Needs about 28 bytes a pixel.
Result<Segmentation> segment(const ImageView& image, const SegmentOptions& options = {},
                             const Runtime& runtime = {});

}  // namespace asterism
