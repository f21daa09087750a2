#include "image/pyramid.hpp"

#include <algorithm>

#include "image/gaussian.hpp"

namespace asterism {

void build_pyramid(PlaneView<std::uint8_t> plane, const Similarity& image_from_plane, ScaleSpace& pyramid,
                   const Runtime& runtime) {
  const int shorter = std::min(plane.width, plane.height);
  std::size_t count = shorter >= 2 ? 1 : 0;
  for (int side = shorter; side >= 12; side = (side + 1) / 2) ++count;
  pyramid.levels.resize(count);
  if (count == 0) return;

  ScaleLevel& base = pyramid.levels[0];
  base.step = image_from_plane.factor.x;
  base.origin = image_from_plane.shift;
  base.sigma = pyramid_blur * base.step;
  // These bring half a pixel of blur, and then twice pyramid_blur less the halving's own, up to the mark.
  constexpr float first_sigma = 0.62f, octave_sigma = 1.3f;
  widen_and_blur(plane, false, first_sigma, base.plane, runtime);
  for (std::size_t index = 1; index < count; ++index) {
    const FinePlane& source = pyramid.levels[index - 1].plane;
    place_next_octave(pyramid.levels[index - 1], pyramid.levels[index]);
    RowBlur blur(source.width(), octave_sigma, runtime.simd);
    FinePlane rows(source.width(), 2);
    for (int y = 0; y < source.height(); ++y) {
      blur(source, y, rows.row(y % 2));
      halve_into(pyramid.levels[index].plane, rows.row(1 - y % 2), rows.row(y % 2), y, source.width(),
                 source.height(), runtime.simd);
    }
  }
}

void build_colour_pyramids(const PictureView& picture, ColourPyramids& colours, const Runtime& runtime) {
  constexpr Similarity picture_from_chroma{{2, 0}, {0.5f, 0.5f}};
  build_pyramid(picture.blue, picture_from_chroma, colours.blue, runtime);
  build_pyramid(picture.red, picture_from_chroma, colours.red, runtime);
}

void build_brightness(const PictureView& picture, Appearance& appearance, const Runtime& runtime) {
  appearance.width = picture.luma.width;
  appearance.height = picture.luma.height;
  build_pyramid(picture.luma, {}, appearance.luma, runtime);
  build_pyramid(picture.mask, {}, appearance.mask, runtime);
}

}  // namespace asterism
