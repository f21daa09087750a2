// Generated photos with known answers. The same seed gives the same pixels on every platform.
#pragma once

#include <cstdint>

#include "asterism/geometry.hpp"
#include "asterism/image.hpp"

namespace asterism::testing {

/// An RGB picture of overlapping shaded shapes of all sizes, which has a photo's statistics.
Image random_picture(std::uint64_t seed, int width, int height);

/// Draws RGB `picture` into RGB `scene`, smoothly. `mask`, if given, is grey and as large as `picture`.
void paste(const Image& picture, const Homography& scene_from_picture, Image& scene,
           const Image* mask = nullptr);

/// Puts the middle of `picture` at `centre`, scaled, and turned counter-clockwise on screen.
Similarity placed(const Image& picture, Point centre, float scale = 1, float degrees = 0);

Image to_grey(const Image& rgb);

}  // namespace asterism::testing
