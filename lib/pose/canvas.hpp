// The query and the views around it are all resampled to one small canvas, on which they nearly coincide.
#pragma once

#include <array>
#include <cstdint>

#include "asterism/geometry.hpp"
#include "asterism/plane.hpp"
#include "asterism/runtime.hpp"

namespace asterism {

inline constexpr int canvas_levels = 3;

/// Pixel (x, y) of level l lies at (x, y) · 2^l on the canvas.
using CanvasPyramid = std::array<Plane<float>, canvas_levels>;

struct Canvas {
  int width = 0, height = 0;

  /// Brightness around mid grey, which keeps sums of squares exact enough.
  void draw(PlaneView<std::uint8_t> luma, const Similarity& luma_from_canvas, CanvasPyramid& pyramid,
            Simd simd) const;
  /// From 0 to 1: how clear each pixel is of the edges of `mask`, if there is one, and of the query's.
  void draw_weights(PlaneView<std::uint8_t> mask, const Similarity& mask_from_canvas,
                    PlaneView<std::uint8_t> query, const Similarity& query_from_canvas,
                    CanvasPyramid& pyramid, Simd simd) const;
};

}  // namespace asterism
