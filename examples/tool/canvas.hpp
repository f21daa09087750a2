#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "asterism/geometry.hpp"
#include "asterism/image.hpp"

namespace tool {

using Colour = std::array<std::uint8_t, 3>;

/// Bright colours that are easy to tell apart, in a cycle.
Colour palette(std::size_t index);

/// An RGB copy of a photo, to draw on smoothly.
class Canvas {
 public:
  /// `photo` is grey, rgb or rgba.
  explicit Canvas(const asterism::ImageView& photo);

  /// A width for lines that suits the photo's size.
  float pen() const;
  void line(asterism::Point from, asterism::Point to, float width, Colour colour);
  void polygon(const std::vector<asterism::Point>& corners, float width, Colour colour);
  void circle(asterism::Point centre, float radius, float width, Colour colour);
  /// `mask` is grey and as large as the photo.
  void tint(const asterism::ImageView& mask, Colour colour);
  /// A plate of text resting on `foot`, moved as need be to lie in the photo and clear of other labels.
  void label(const std::string& text, asterism::Point foot, Colour colour);

  asterism::Image finish() && { return std::move(image_); }

 private:
  void blend(int x, int y, Colour colour, float share);

  asterism::Image image_;
  std::vector<asterism::Box> labels_;
};

}  // namespace tool
