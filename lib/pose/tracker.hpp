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
  /// The unit eigenvector of the larger eigenvalue.
  Point main_axis() const {
    const float half_gap = length({(xx - yy) / 2, xy}), larger = (xx + yy) / 2 + half_gap;
    const Point axis = xx > yy ? Point{larger - yy, xy} : Point{xy, larger - xx};
    return squared_length(axis) > 0 ? axis * (1 / length(axis)) : Point{1, 0};
  }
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
  Tensor compliance;  ///< The inverse of that, damped.
  Point normal;       ///< The direction in which it grows fastest.
};

/// Where a patch lies in a view.
struct Track {
  Point shift;     ///< From its place in the query, on the canvas.
  float likeness;  ///< The correlation there, squared; 0 if it was lost.
};

/// The error of a track that is not lost has about the covariance misfit / sharpness.
float misfit_of(const QueryPatch& patch, const Track& track);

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
    /// The number of each cell's patch or else -1, by rows, with a border of empty cells.
    std::vector<int> cells;

    std::size_t cell(int column, int row) const {
      return std::size_t(row + 1) * std::size_t(columns + 2) + std::size_t(column + 1);
    }
    /// In cells, from a point in the level's pixels.
    Point place_of(Point point) const;
  };

  kernels::TrackedPatch pixels_of(std::size_t level, int left, int top) const;
  void choose_patches(std::size_t level);
  /// One step of a patch that set out from `start`. False once it has settled or is lost.
  bool advance(std::size_t level, const QueryPatch& patch, const Plane<float>& view, Point start,
               Track& track) const;
  std::vector<Track> follow_all(std::size_t level, const Plane<float>& view,
                                const std::vector<Point>& starts) const;
  void improve(std::size_t level, const Plane<float>& view, std::vector<Track>& tracks) const;
  std::vector<Point> predict(std::size_t from, const std::vector<Track>& tracks, std::size_t to) const;

  const kernels::TrackingKernels& kernels_;
  CanvasPyramid query_, weights_;
  std::array<Level, canvas_levels> levels_;
};

}  // namespace asterism
