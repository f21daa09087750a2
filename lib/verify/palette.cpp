#include "verify/palette.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace asterism {
namespace {

constexpr int palette_hues = 12, palette_greys = 4;

/// Narrow around grey, where most pixels are.
constexpr std::array<std::uint8_t, 256> make_hue_bins() {
  constexpr int edges[palette_hues - 1] = {-40, -26, -16, -9, -4, 1, 5, 10, 17, 27, 41};
  std::array<std::uint8_t, 256> bins{};
  for (int value = 0; value < 256; ++value) {
    for (const int edge : edges) bins[std::size_t(value)] += value - 128 >= edge ? 1 : 0;
  }
  return bins;
}

constexpr std::array<std::uint8_t, 256> hue_bins = make_hue_bins();

}  // namespace

Palette palette_of(const PictureView& picture) {
  if (picture.blue.empty()) return {};
  // About a thousand samples are enough.
  const int step =
      std::max(1, static_cast<int>(std::sqrt(float(picture.blue.width) * float(picture.blue.height)) / 31));
  Palette palette(std::size_t{palette_greys} * palette_hues * palette_hues);
  float total = 1e-3f;
  for (int y = 0; y < picture.blue.height; y += step) {
    for (int x = 0; x < picture.blue.width; x += step) {
      if (!picture.mask.empty() && picture.mask.at(2 * x, 2 * y) < 128) continue;
      const std::size_t grey = picture.luma.at(2 * x, 2 * y) * palette_greys / 256;
      ++palette[(grey * palette_hues + hue_bins[picture.blue.at(x, y)]) * palette_hues +
                hue_bins[picture.red.at(x, y)]];
      ++total;
    }
  }
  for (float& share : palette) share = std::sqrt(share / total);
  return palette;
}

float palette_likeness(const Palette& a, const Palette& b) {
  float sum = 0;
  for (std::size_t i = 0; i < a.size(); ++i) sum += a[i] * b[i];
  return sum;
}

}  // namespace asterism
