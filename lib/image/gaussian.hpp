#pragma once

#include <array>
#include <cstdint>

#include "asterism/dog.hpp"
#include "kernels/blur.hpp"

namespace asterism {

/// Makes single rows of a blurred plane, so that a caller need not keep the whole of it.
class RowBlur {
 public:
  RowBlur(int width, float sigma, Simd simd);

  int radius() const { return radius_; }
  /// Row `y` of the blurred `source`. `out` has room for whole vectors, as a Plane's row does.
  void operator()(const FinePlane& source, int y, std::uint16_t* out);
  /// The same, for `height` source rows that lie in `ring` at their number modulo its height.
  void from_ring(const FinePlane& ring, int height, int y, std::uint16_t* out);

 private:
  const kernels::BlurKernels& kernels_;
  int width_, radius_;
  std::array<std::uint16_t, kernels::max_blur_radius + 1> weights_{};
  FinePlane padded_;
};

/// Bytes as fine brightness, blurred by `sigma`; with `doubled`, at twice the resolution first.
void widen_and_blur(PlaneView<std::uint8_t> bytes, bool doubled, float sigma, FinePlane& result,
                    const Runtime& runtime);

/// The level an octave above `level`, with its plane sized but not filled. Halving keeps a plane's centre
/// in place: an odd side keeps every other pixel, and an even side averages pairs.
void place_next_octave(const ScaleLevel& level, ScaleLevel& next);

/// Fills the row of `half` that row `y` of a `width` by `height` plane completes, if it completes one.
void halve_into(FinePlane& half, const std::uint16_t* previous_row, const std::uint16_t* row, int y,
                int width, int height, Simd simd);

}  // namespace asterism
