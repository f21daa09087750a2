// One Gauss-Newton step of fitting a rigid shape to tracked spots. Planes have a column for each spot,
// a multiple of 16 of them. Lengths are canvas pixels, and angles radians.
#pragma once

#include <cstddef>

#include "asterism/geometry.hpp"
#include "asterism/runtime.hpp"

namespace asterism::kernels {

/// The unknowns that all views share: the query's direction (2), the turn of the canvas, and perspective.
inline constexpr int shared_unknowns = 4;
/// Those of each view: a shift, and a turn and scale.
inline constexpr int own_unknowns = 4;
/// The slopes for each of them, and then the residual.
inline constexpr int slope_rows = shared_unknowns + own_unknowns + 1;

/// The normal is the direction in which the spot's patch is sharpest. Depth grows towards the camera.
struct SpotRows {
  const float *x, *y, *normal_x, *normal_y, *depth;
};

/// Where the spots were found in a view, and how surely along the normal and across it: 0 if not at all.
struct SightRows {
  const float *x, *y, *precision[2];
};

struct RigidView {
  Point way;          ///< To its camera from the query's, on the canvas.
  Point heading;      ///< The same, of unit length.
  Point swing;        ///< Cosine and sine of the way's length.
  Point east, north;  ///< On the canvas.
  float perspective;  ///< One over the camera's distance.
  Similarity correction;
  float slack;    ///< Added to every variance.
  float outlier;  ///< The squared error, in variances, at which a track counts a quarter.
};

/// Sums for each spot's depth, of the weighted products of its slope with: the slopes of the shared
/// unknowns, those of this view's own, its own slope and the residual.
struct DepthRows {
  float *shared, *own, *firmness, *residual;
  float* belief;  ///< Not a product: how many sure tracks the spot explains.
};

struct RigidKernels {
  /// Writes `slope_rows` weighted rows of 2 · `count` values to `slopes`, and adds to `depths`.
  void (*linearise)(const SpotRows& spots, const SightRows& sights, const RigidView& view, int count,
                    float* slopes, const DepthRows& depths);
  /// Divides each of `rows` rows by the root of `firmness`, which becomes that root.
  void (*whiten)(float* firmness, int rows, int count, float* values);
  /// The product of each of `rows` rows with itself and each later one, by rows.
  void (*row_products)(const float* values, int rows, int count, float* products);
  /// depth -= Σ factors[row] · values[row] / root
  void (*update_depths)(const float* values, const float* factors, int rows, const float* root, int count,
                        float* depth);
};

const RigidKernels& rigid_kernels(Simd simd);

}  // namespace asterism::kernels
