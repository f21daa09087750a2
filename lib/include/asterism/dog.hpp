// Gaussian scale space, and the keypoints at the extrema of its differences (Lowe 2004).
#pragma once

#include <cstdint>
#include <vector>

#include "asterism/geometry.hpp"
#include "asterism/plane.hpp"
#include "asterism/runtime.hpp"
#include "asterism/span.hpp"

namespace asterism {

/// Brightness in 1/128 of a grey level. Sixteen bits halve the work of floats and lose nothing that matters.
using FinePlane = Plane<std::uint16_t>;
inline constexpr int fine_per_grey = 128;

/// Separable Gaussian filtering with repeated edges. `sigma` is from 0.3 to 4.5; `result` must not be
/// `source`.
void gaussian_blur(const FinePlane& source, float sigma, FinePlane& result, const Runtime& runtime = {});

struct ScaleSpaceOptions {
  /// Starts at twice the resolution: about three times the keypoints for four times the work.
  bool upsample = true;
  /// Keypoints weaker than this, in grey levels of difference, are dropped. Lower finds more in dim
  /// or smooth photos, and more noise.
  float contrast = 2.0f;
  /// The largest ratio of principal curvatures. Higher keeps more points that can slide along an edge.
  float edge_ratio = 10;
};

/// One blurred copy of the image.
struct ScaleLevel {
  FinePlane plane;
  float step = 1;   ///< Image pixels for each pixel of the plane.
  Point origin{};   ///< Where the plane's first pixel lies in the image.
  float sigma = 0;  ///< Its blur, in image pixels.
};

struct Keypoint {
  Point position;
  float sigma = 0;
  float response = 0;  ///< The difference of Gaussians in grey levels: positive for a dark blob.
};

struct ScaleSpace {
  /// Three to an octave, from the sharpest to the most blurred. Empty for an image under 8 pixels a side.
  std::vector<ScaleLevel> levels;
  /// The extrema of the differences, fitted to sub-pixel and sub-scale.
  std::vector<Keypoint> keypoints;

  /// The level whose blur is closest to `sigma`. There must be one.
  const ScaleLevel& level_for(float sigma) const;
};

/// Blurs and detects in one pass, reusing the memory of `space`.
void build_scale_space(PlaneView<std::uint8_t> grey, ScaleSpace& space, const ScaleSpaceOptions& options = {},
                       const Runtime& runtime = {});

/// Keeps the `count` keypoints likeliest to be found again, strong and large, best first.
void keep_best(std::vector<Keypoint>& keypoints, std::size_t count);

/// A frame's axis is this many sigmas long.
inline constexpr float axis_per_sigma = 3;

/// A frame for each dominant gradient direction of each keypoint, in the keypoints' order.
std::vector<Frame> orient_keypoints(const ScaleSpace& space, const std::vector<Keypoint>& keypoints,
                                    const Runtime& runtime = {});

}  // namespace asterism
