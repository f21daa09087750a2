#pragma once

#include "asterism/plane.hpp"
#include "kernels/moments.hpp"

namespace asterism {

/// Makes single rows of a plane's Gaussian moments, so that a caller can combine many while they are in
/// cache. One pass down serves any number across.
class MomentRows {
 public:
  MomentRows(int width, float sigma, Simd simd);

  const kernels::MomentKernels& kernels() const { return kernels_; }
  int radius() const { return radius_; }
  /// The one-dimensional Gaussian at a whole `offset` within the radius.
  float gaussian(int offset) const { return taps_[0][offset < 0 ? -offset : offset]; }
  /// Of the sampled and truncated Gaussian. In place of σ², it keeps the sum of a Laplacian at zero.
  float variance() const { return variance_; }

  /// Correlates the columns with y^power · g around row `y`.
  void down(const Plane<float>& plane, int y, int power);
  /// Correlates the result of `down` with x^power · g. `out` is a Plane's row.
  void across(int power, float* out) const;

 private:
  const kernels::MomentKernels& kernels_;
  int width_, radius_;
  float taps_[3][kernels::max_moment_radius + 1] = {};
  float variance_ = 0;
  Plane<float> padded_;
};

}  // namespace asterism
