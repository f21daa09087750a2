#include "segment/visibility.hpp"

#include <algorithm>
#include <cmath>

#include "core/math.hpp"
#include "segment/lighting.hpp"

namespace asterism {
namespace {

constexpr int boundary_steps = 40;

class VisibilitySolver {
 public:
  VisibilitySolver(MaskGrid& grid, Overlay& overlay)
      : grid_(grid),
        kernels_(grid.kernels()),
        size_(grid.size()),
        overlay_(overlay),
        tolerance_{{grid.layer(), grid.layer(), grid.layer()}},
        texture_(grid.layer()),
        comparison_{overlay.seen.layers(), overlay.expected.layers(), tolerance_.layers(), overlay.core} {}

  Visibility solve() {
    grid_.smooth(overlay_.matches, 2);
    Layer core_totals = overlay_.core;
    grid_.smooth(core_totals, 1);
    set_tolerances(match_lighting(overlay_, grid_), core_totals);
    const Layer agreement = follow_shading();
    return {cut(gains()), weighted_mean(agreement, overlay_.core, core_totals, 1, 1e-6f)};
  }

 private:
  /// The mean of `values` around each cell, by `weights` whose own mean is `totals`.
  Layer weighted_mean(const Layer& values, const Layer& weights, const Layer& totals, int levels,
                      float softening) {
    Layer mean = grid_.layer();
    kernels_.product(values, weights, size_, mean);
    grid_.smooth(mean, levels);
    kernels_.quotient(mean, totals, softening, size_, mean);
    return mean;
  }

  /// A cell may differ by noise, and by as much as the view varies around it, since no alignment is exact.
  void set_tolerances(const std::array<float, 3>& typical_errors, const Layer& totals) {
    Layer squares = grid_.layer();
    for (std::size_t c = 0; c < 3; ++c) {
      kernels_.product(overlay_.expected[c], overlay_.expected[c], size_, squares);
      const Layer means = weighted_mean(overlay_.expected[c], overlay_.core, totals, 1, 1e-6f);
      const Layer mean_squares = weighted_mean(squares, overlay_.core, totals, 1, 1e-6f);
      const float noise = (c == 0 ? 36.f : 10.f) + math::square(0.6f * typical_errors[c]),
                  weight = c == 0 ? 1.f : 3.f;
      const float *mean = means, *mean_square = mean_squares;
      float *tolerance = tolerance_[c], *texture = texture_;
      for (int i = 0; i < size_.cells; ++i) {
        const float variance = std::fabs(mean_square[i] - mean[i] * mean[i]);
        tolerance[i] = 1 / (noise + 1.5f * variance);
        texture[i] += weight * variance;
      }
    }
  }

  /// Shading and soft reflections change slowly, and a thing in front begins at once. So the differences
  /// of the cells that agree are spread to their neighbours, which may then agree in turn.
  Layer follow_shading() {
    Layer agreement = grid_.layer(), totals, differences;
    for (int round = 0; round < 2; ++round) {
      kernels_.agreement(comparison_, size_, agreement);
      totals = agreement;
      grid_.smooth(totals, 4);
      for (std::size_t c = 0; c < 3; ++c) {
        differences = overlay_.seen[c];
        kernels_.add_scaled(overlay_.expected[c], -1, 0, size_, differences);
        kernels_.add_scaled(weighted_mean(differences, agreement, totals, 4, 0.05f), 1, 0, size_,
                            overlay_.expected[c]);
      }
    }
    return agreement;
  }

  /// What taking each cell into the mask is worth.
  Layer gains() {
    Layer gains = grid_.layer();
    kernels_.evidence(comparison_, size_, gains);
    kernels_.add_scaled(overlay_.matches, 16, 0, size_, gains);
    if (!overlay_.silhouette) return gains;
    // Near a silhouette the pull is weak, so that the boundary can settle on the query's own edge.
    Layer blurred = overlay_.shape;
    grid_.smooth(blurred, 2);
    for (int i = 0; i < size_.cells; ++i) {
      const float inside = blurred[i] - 0.5f;
      gains[i] += inside * (inside > 0 ? 1 - overlay_.core[i] : 2.6f);
    }
    return gains;
  }

  Layer cut(const Layer& gains) {
    Layer costs[2] = {grid_.layer(), grid_.layer()}, flows[2] = {grid_.layer(), grid_.layer()};
    const Layer& shape = overlay_.shape;
    for (int axis = 0; axis < 2; ++axis) {
      const int step = axis == 0 ? 1 : size_.width;
      kernels_.boundary_costs(comparison_.seen, texture_, step, size_, costs[axis]);
      // An exact edge is a boundary already, and costs nothing.
      for (int i = 0; i < size_.cells && !overlay_.silhouette; ++i) {
        costs[axis][i] = std::min(shape[i], shape[i + step]) > 0.5f ? costs[axis][i] : 0;
      }
    }
    Layer shares = shape;
    if (!overlay_.silhouette) std::fill_n(&shares[0], size_.cells, 1.f);
    Layer ahead = shares;
    const float* const cost_pair[2] = {costs[0], costs[1]};
    float* const flow_pair[2] = {flows[0], flows[1]};
    for (int step = 0; step < boundary_steps; ++step)
      kernels_.relax(gains, cost_pair, size_, flow_pair, ahead, shares);
    if (overlay_.silhouette) {
      grid_.smooth(shares, 1);
      return shares;
    }
    // Beyond an exact edge the shares mean nothing, and must not bleed into those within it.
    Layer totals = shape;
    grid_.smooth(totals, 1);
    shares = weighted_mean(shares, shape, totals, 1, 1e-6f);
    kernels_.product(shares, shape, size_, shares);
    return shares;
  }

  MaskGrid& grid_;
  const kernels::VisibilityKernels& kernels_;
  kernels::GridSize size_;
  Overlay& overlay_;
  Colours tolerance_;
  Layer texture_;
  kernels::Comparison comparison_;
};

}  // namespace

Visibility find_visible(MaskGrid& grid, Overlay overlay) { return VisibilitySolver(grid, overlay).solve(); }

}  // namespace asterism
