// Follows a grid of small patches of the query into a view, coarse to fine (Lucas and Kanade 1981).
#pragma once

#include <vector>

#include "kernels/tracking.hpp"
#include "pose/canvas.hpp"

namespace asterism {

/// A symmetric 2×2 matrix.
struct Tensor {
  float xx = 0, xy = 0, yy = 0;

  Point operator*(Point p) const { return {xx * p.x + xy * p.y, xy * p.x + yy * p.y}; }
  Tensor operator*(float factor) const { return {xx * factor, xy * factor, yy * factor}; }
  Tensor operator+(const Tensor& t) const { return {xx + t.xx, xy + t.xy, yy + t.yy}; }
  Tensor plus_identity(float amount) const { return {xx + amount, xy, yy + amount}; }
  Tensor inverse() const { return Tensor{yy, -xy, xx} * (1 / (xx * yy - xy * xy)); }
};

/// A patch of the query with enough contrast to follow.
struct QueryPatch {
  int left, top;  ///< In its level's pixels.
  Point centre;   ///< On the canvas.
  float weight, mean, energy;
  /// The parts of the gradients that a change of brightness, and of contrast, would explain.
  Point gradient_mean, gradient_gain;
  /// How fast the squared difference grows with a shift, whatever the brightness and contrast.
  Tensor sharpness;
};

/// Where a patch lies in a view.
struct Track {
  Point shift;     ///< From its place in the query, on the canvas.
  float likeness;  ///< The correlation there, squared; 0 if it was lost.
  /// Its error has about the covariance `misfit` / sharpness.
  float misfit;
};

class Tracker {
 public:
  /// The pyramids are of one canvas.
  Tracker(CanvasPyramid query, CanvasPyramid weights, Simd simd);

  /// Those of the finest level.
  const std::vector<QueryPatch>& patches() const { return levels_[0].patches; }
  /// A track for each of `patches`.
  std::vector<Track> track(const CanvasPyramid& view) const;

 private:
  struct Level {
    int spacing = 0, columns = 0, rows = 0;
    std::vector<QueryPatch> patches;
  };

  kernels::TrackedPatch pixels_of(std::size_t level, int left, int top) const;
  void choose_patches(std::size_t level);
  Track follow(std::size_t level, const QueryPatch& patch, const Plane<float>& view, Point start) const;
  std::vector<Point> predict(std::size_t from, const std::vector<Track>& tracks, std::size_t to) const;

  const kernels::TrackingKernels& kernels_;
  CanvasPyramid query_, weights_;
  std::array<Level, canvas_levels> levels_;
};

}  // namespace asterism
