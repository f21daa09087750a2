// The form in which every stage sees a photo: brightness and colour apart, at a bounded size.
#pragma once

#include <cstdint>

#include "asterism/geometry.hpp"
#include "asterism/image.hpp"
#include "asterism/plane.hpp"
#include "asterism/runtime.hpp"

namespace asterism {

struct PictureView {
  PlaneView<std::uint8_t> luma;
  /// JPEG's Cb and Cr, 128 for grey. Each value covers 2×2 of luma, so sizes are (luma's + 1) / 2.
  /// Empty if the photo has no colour.
  PlaneView<std::uint8_t> blue, red;
  /// As large as luma: 255 on the object, 0 off it, and between at its edge. Empty if all is object.
  PlaneView<std::uint8_t> mask;
  /// A scale and a shift, never a turn.
  Similarity photo_from_picture;
};

/// Owns what a PictureView shows.
struct Picture {
  Plane<std::uint8_t> luma, blue, red, mask;
  Similarity photo_from_picture;

  PictureView view() const { return {luma, blue, red, mask, photo_from_picture}; }
  operator PictureView() const { return view(); }
};

/// A block of whole pixels.
struct Region {
  int x = 0, y = 0, width = 0, height = 0;

  bool empty() const { return width <= 0 || height <= 0; }
};

struct PictureOptions {
  /// A photo with more pixels is averaged down to about this many. 0 keeps its size.
  std::int64_t max_pixels = 0;
  /// The part to take, which must lie inside the photo. Empty takes all.
  Region region{};
  /// As large as the photo; its first channel is white on the object. Without it, there is no mask.
  ImageView mask{};
  /// Takes the mask from the photo's alpha channel if `mask` is not given.
  bool mask_from_alpha = false;
};

/// Converts a valid photo, reusing the memory of `picture`.
void make_picture(const ImageView& photo, Picture& picture, const PictureOptions& options = {},
                  const Runtime& runtime = {});

}  // namespace asterism
