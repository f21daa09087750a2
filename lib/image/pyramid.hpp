// Pyramids have one level to an octave and no keypoints, for sampling a plane at any spacing.
#pragma once

#include <algorithm>

#include "asterism/dog.hpp"
#include "asterism/picture.hpp"
#include "core/math.hpp"

namespace asterism {

/// A level's blur in its own pixels.
inline constexpr float pyramid_blur = 0.8f;

/// `image_from_plane` scales and shifts. A plane under 2 pixels a side has no levels.
void build_pyramid(PlaneView<std::uint8_t> plane, const Similarity& image_from_plane, ScaleSpace& pyramid,
                   const Runtime& runtime);

/// The nearest pixel, in grey levels.
inline float grey_at(const ScaleLevel& level, Point point) {
  const Point at = (point - level.origin) * (1 / level.step);
  const auto index = [](float position, int size) {
    return math::round_to_int(std::min(float(size - 1), std::max(0.f, position)));
  };
  return float(level.plane.at(index(at.x, level.plane.width()), index(at.y, level.plane.height()))) /
         fine_per_grey;
}

struct ColourPyramids {
  ScaleSpace blue, red;

  bool empty() const { return blue.levels.empty(); }
};

/// In the picture's own pixels.
void build_colour_pyramids(const PictureView& picture, ColourPyramids& colours, const Runtime& runtime);

/// A picture, ready to be sampled at any spacing.
struct Appearance {
  ScaleSpace luma, mask;
  ColourPyramids colours;
  int width = 0, height = 0;
};

/// All but the colours, which descriptors need sooner.
void build_brightness(const PictureView& picture, Appearance& appearance, const Runtime& runtime);

}  // namespace asterism
