// Generated photos with known answers. The same seed gives the same pixels on every platform.
#pragma once

#include <cstdint>

#include "asterism/geometry.hpp"
#include "asterism/image.hpp"
#include "asterism/plane.hpp"

namespace asterism::testing {

/// An RGB picture of overlapping shaded shapes of all sizes, which has a photo's statistics.
Image random_picture(std::uint64_t seed, int width, int height);

/// Draws RGB `picture` into RGB `scene`, smoothly. `mask`, if given, is grey and as large as `picture`.
void paste(const Image& picture, const Homography& scene_from_picture, Image& scene,
           const Image* mask = nullptr);

/// Puts the middle of `picture` at `centre`, scaled, and turned counter-clockwise on screen.
Similarity placed(const Image& picture, Point centre, float scale = 1, float degrees = 0);

Image to_grey(const Image& rgb);

inline PlaneView<std::uint8_t> plane_of(const Image& grey) {
  return {grey.pixels.data(), grey.width, grey.height, grey.width};
}

/// A grey image in which each pixel is the mean of `shade(point)` over its area.
template <class Shade>
Image shaded(int width, int height, const Shade& shade) {
  constexpr int fine = 8;
  Image image(width, height, PixelFormat::grey);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      float sum = 0;
      for (int row = 0; row < fine; ++row) {
        for (int column = 0; column < fine; ++column) {
          const Point within = Point{float(column) + 0.5f, float(row) + 0.5f} * (1.f / fine);
          sum += float(shade(Point{float(x) - 0.5f, float(y) - 0.5f} + within));
        }
      }
      image.row(y)[x] = static_cast<std::uint8_t>(std::lround(sum / (fine * fine)));
    }
  }
  return image;
}

}  // namespace asterism::testing
