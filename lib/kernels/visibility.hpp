// Arithmetic on the small grid where a mask is worked out. A layer is a float for each cell, by rows with
// no gap between them, with zeros before and after. Kernels run along all of it, in whole vectors.
#pragma once

#include <array>
#include <cstdint>

#include "asterism/geometry.hpp"
#include "asterism/plane.hpp"
#include "asterism/runtime.hpp"
#include "asterism/span.hpp"

namespace asterism::kernels {

struct GridSize {
  int width = 0, height = 0;
  int cells = 0;  ///< Their product, rounded up to a multiple of 16.
};

/// Brightness, then Cb and Cr about 0.
using ColourLayers = std::array<float*, 3>;

/// Inside is where dot(normal, cell) + offset is positive.
struct HalfPlane {
  Point normal;
  float offset;
};

/// What a view leads one to expect in each cell, and what is there.
struct Comparison {
  ColourLayers seen, expected;
  ColourLayers tolerance;  ///< The inverse of the variance that a difference may have.
  const float* core;       ///< 1 where the comparison means something, and 0 elsewhere.
};

struct VisibilityKernels {
  /// Bilinear samples plus `offset`. Edges repeat outwards.
  void (*sample)(PlaneView<std::uint8_t> plane, const Homography& plane_from_grid, float offset,
                 GridSize size, float* out);
  /// The least distance into any of `sides`.
  void (*depth_inside)(Span<const HalfPlane> sides, GridSize size, float* out);
  /// Blurs by 1 2 1 at spacings of 1, 2, 4, …, `levels` times, at most 4.
  void (*smooth)(float* layer, int levels, GridSize size, float* scratch);
  /// out = a · b
  void (*product)(const float* a, const float* b, GridSize size, float* out);
  /// out += factor · a + offset
  void (*add_scaled)(const float* a, float factor, float offset, GridSize size, float* out);
  /// out = a / (b + softening)
  void (*quotient)(const float* a, const float* b, float softening, GridSize size, float* out);
  /// From 1 where a cell is as expected towards 0, and 0 off the core.
  void (*agreement)(const Comparison& comparison, GridSize size, float* out);
  /// The log odds that a cell shows the object, within limits, and 0 off the core.
  void (*evidence)(const Comparison& comparison, GridSize size, float* out);
  /// The cost of a boundary between each cell and the one `step` further on: low where the query has an
  /// edge that the view's own `texture`, a variance, does not explain.
  void (*boundary_costs)(const ColourLayers& seen, const float* texture, int step, GridSize size, float* out);
  /// One primal-dual step (Chambolle and Pock 2011) towards the `shares`, from 0 to 1, with the most
  /// `gains` less the `costs` of their boundaries. Pairs are across, then down.
  void (*relax)(const float* gains, const float* const* costs, GridSize size, float* const* flows,
                float* ahead, float* shares);
};

const VisibilityKernels& visibility_kernels(Simd simd);

}  // namespace asterism::kernels
