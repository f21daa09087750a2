#include "support/scenes.hpp"

#include <algorithm>

#include "core/math.hpp"
#include "core/random.hpp"

namespace asterism::testing {
namespace {

void draw_random_shape(Random& random, float radius, Image& image) {
  const Point centre{random.uniform(0, float(image.width)), random.uniform(0, float(image.height))};
  const Point axis = math::direction(random.uniform(0, 2 * math::pi));
  const float narrow = radius * random.uniform(0.3f, 1), grey = random.uniform(30, 225);
  const bool round = random.below(2) == 0;
  const float shading = random.uniform(-25, 25) / radius;
  float colour[3];
  for (float& channel : colour) channel = grey + random.uniform(-50, 50);

  const int reach = static_cast<int>(1.5f * radius) + 2;
  for (int y = std::max(int(centre.y) - reach, 0); y < std::min(int(centre.y) + reach, image.height); ++y) {
    for (int x = std::max(int(centre.x) - reach, 0); x < std::min(int(centre.x) + reach, image.width); ++x) {
      const Point offset = Point{float(x), float(y)} - centre;
      const float u = dot(offset, axis), v = cross(axis, offset);
      const float depth = round ? narrow * (1 - length({u / radius, v / narrow}))
                                : std::min(radius - std::fabs(u), narrow - std::fabs(v));
      const float cover = std::clamp(depth + 0.5f, 0.f, 1.f);
      for (int c = 0; c < 3 && cover > 0; ++c) {
        std::uint8_t& value = image.row(y)[3 * x + c];
        const float paint = std::clamp(colour[c] + shading * u, 0.f, 255.f);
        value = static_cast<std::uint8_t>(math::round_to_int(float(value) + cover * (paint - float(value))));
      }
    }
  }
}

float bilinear_channel(const Image& image, Point p, int channel) {
  const int channels = channel_count(image.format);
  const float x = std::clamp(p.x, 0.f, float(image.width - 1)),
              y = std::clamp(p.y, 0.f, float(image.height - 1));
  const auto along = [&](int row) {
    const std::uint8_t* values = image.row(std::min(row, image.height - 1)) + channel;
    const int left = int(x) * channels, right = std::min(int(x) + 1, image.width - 1) * channels;
    return float(values[left]) + float(values[right] - values[left]) * (x - std::floor(x));
  };
  return along(int(y)) + (along(int(y) + 1) - along(int(y))) * (y - std::floor(y));
}

}  // namespace

Image random_picture(std::uint64_t seed, int width, int height) {
  Random random(seed);
  Image image(width, height, PixelFormat::rgb);
  std::fill(image.pixels.begin(), image.pixels.end(), std::uint8_t{128});
  // Large shapes first; each size covers about a third of the picture.
  for (const float radius : {60.f, 45.f, 30.f, 20.f, 13.f, 8.f, 5.f}) {
    const int count = 1 + static_cast<int>(float(width * height) / (7 * radius * radius + 250));
    for (int i = 0; i < count; ++i) draw_random_shape(random, radius * random.uniform(0.7f, 1.2f), image);
  }
  return image;
}

void paste(const Image& picture, const Homography& scene_from_picture, Image& scene, const Image* mask) {
  const Homography picture_from_scene = scene_from_picture.inverse();
  for (int y = 0; y < scene.height; ++y) {
    for (int x = 0; x < scene.width; ++x) {
      const Point p = picture_from_scene({float(x), float(y)});
      const float inside =
          std::min({p.x + 1, p.y + 1, float(picture.width) - p.x, float(picture.height) - p.y, 1.f});
      if (!(inside > 0) || picture_from_scene.depth({float(x), float(y)}) <= 0) continue;
      const float cover = mask != nullptr ? inside * bilinear_channel(*mask, p, 0) / 255 : inside;
      for (int c = 0; c < 3; ++c) {
        std::uint8_t& value = scene.row(y)[3 * x + c];
        value = static_cast<std::uint8_t>(
            math::round_to_int(float(value) + cover * (bilinear_channel(picture, p, c) - float(value))));
      }
    }
  }
}

Similarity placed(const Image& picture, Point centre, float scale, float degrees) {
  const Point factor = math::direction(math::radians(-degrees)) * scale;
  return {factor, centre - complex_product(
                               factor, Point{float(picture.width - 1), float(picture.height - 1)} * 0.5f)};
}

Image to_grey(const Image& rgb) {
  Image grey(rgb.width, rgb.height, PixelFormat::grey);
  for (std::size_t i = 0; i < grey.pixels.size(); ++i) {
    const std::uint8_t* p = &rgb.pixels[3 * i];
    grey.pixels[i] = static_cast<std::uint8_t>((299 * p[0] + 587 * p[1] + 114 * p[2] + 500) / 1000);
  }
  return grey;
}

}  // namespace asterism::testing
