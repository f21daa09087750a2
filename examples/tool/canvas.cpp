#include "canvas.hpp"

#include <algorithm>
#include <cmath>

#include "font.hpp"

namespace tool {

using asterism::Box;
using asterism::Point;

namespace {

/// The nearest of the `size` whole numbers from 0.
int within(float value, int size) {
  return value > 0 ? static_cast<int>(std::min(value, float(size - 1))) : 0;
}

bool overlap(const Box& a, const Box& b) {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

}  // namespace

Colour palette(std::size_t index) {
  constexpr Colour colours[] = {{60, 230, 110}, {255, 205, 40},  {70, 200, 255}, {255, 120, 200},
                                {255, 145, 60}, {185, 155, 255}, {205, 240, 70}, {70, 235, 215}};
  return colours[index % std::size(colours)];
}

Canvas::Canvas(const asterism::ImageView& photo)
    : image_(photo.width, photo.height, asterism::PixelFormat::rgb) {
  const int channels = channel_count(photo.format);
  for (int y = 0; y < photo.height; ++y) {
    const std::uint8_t* from = photo.row(y);
    std::uint8_t* to = image_.row(y);
    for (int x = 0; x < photo.width; ++x, from += channels, to += 3) {
      for (int c = 0; c < 3; ++c) to[c] = from[channels == 1 ? 0 : c];
    }
  }
}

float Canvas::pen() const {
  return std::max(1.2F, std::sqrt(float(image_.width) * float(image_.height)) / 260);
}

void Canvas::blend(int x, int y, Colour colour, float share) {
  std::uint8_t* pixel = image_.row(y) + std::ptrdiff_t{3} * x;
  const auto weight = static_cast<int>(share * 256);
  for (int c = 0; c < 3; ++c) {
    pixel[c] = static_cast<std::uint8_t>((pixel[c] * (256 - weight) + colour[c] * weight + 128) >> 8);
  }
}

void Canvas::line(Point from, Point to, float width, Colour colour) {
  if (from.y > to.y) std::swap(from, to);
  const Point along = to - from;
  const float reach = width / 2 + 0.5F, squared = std::max(squared_length(along), 1e-6F);
  const auto x_at = [&](float y, float otherwise) {
    return along.y > 1e-3F ? from.x + along.x * std::clamp((y - from.y) / along.y, 0.0F, 1.0F) : otherwise;
  };
  for (int y = within(from.y - reach, image_.height); y <= within(to.y + reach, image_.height); ++y) {
    const float a = x_at(float(y) - reach, from.x), b = x_at(float(y) + reach, to.x);
    const int last = within(std::max(a, b) + reach, image_.width);
    for (int x = within(std::min(a, b) - reach, image_.width); x <= last; ++x) {
      const Point offset = Point{float(x), float(y)} - from;
      const float cover =
          reach - length(offset - along * std::clamp(dot(offset, along) / squared, 0.0F, 1.0F));
      if (cover > 0) blend(x, y, colour, std::min(cover, 1.0F));
    }
  }
}

void Canvas::polygon(const std::vector<Point>& corners, float width, Colour colour) {
  for (std::size_t i = 0; i < corners.size(); ++i)
    line(corners[i], corners[(i + 1) % corners.size()], width, colour);
}

void Canvas::circle(Point centre, float radius, float width, Colour colour) {
  std::vector<Point> corners;
  constexpr Point twenty_fourth_turn{0.96592583F, 0.25881905F};
  for (Point spoke{radius, 0}; corners.size() < 24; spoke = complex_product(spoke, twenty_fourth_turn)) {
    corners.push_back(centre + spoke);
  }
  polygon(corners, width, colour);
}

void Canvas::tint(const asterism::ImageView& mask, Colour colour) {
  for (int y = 0; y < mask.height; ++y) {
    const std::uint8_t* row = mask.row(y);
    for (int x = 0; x < mask.width; ++x) {
      if (row[x] != 0) blend(x, y, colour, float(row[x]) * (0.3F / 255));
    }
  }
}

void Canvas::label(const std::string& text, Point foot, Colour colour) {
  const Lettering lettering = letter(text);
  const auto columns = float(image_.width), rows = float(image_.height);
  const float unit = std::max(1.1F, std::min(0.7F * pen(), columns / (lettering.width + 5)));
  const float width = (lettering.width + 5) * unit, height = 12 * unit;
  const float left = std::max(0.0F, std::min(foot.x - width / 2, columns - width));
  const float top = std::max(0.0F, std::min(foot.y - 0.7F * height, rows - height));
  Box plate{left, top, left + width, top + height};
  const auto is_covered = [&](const Box& other) { return overlap(plate, other); };
  while (plate.bottom + 1 < rows && std::any_of(labels_.begin(), labels_.end(), is_covered)) {
    plate = {left, plate.top + 1, plate.right, plate.bottom + 1};
  }
  labels_.push_back(plate);

  for (int y = within(plate.top, image_.height); y <= within(plate.bottom, image_.height); ++y) {
    for (int x = within(left, image_.width); x <= within(plate.right, image_.width); ++x)
      blend(x, y, colour, 1);
  }
  const Point origin = Point{left, plate.top} + Point{2.3F, 2.3F} * unit;
  for (const auto& [from, to] : lettering.strokes) {
    line(origin + from * unit, origin + to * unit, 0.7F * unit, {15, 15, 15});
  }
}

}  // namespace tool
