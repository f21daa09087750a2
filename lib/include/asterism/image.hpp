#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "asterism/result.hpp"

namespace asterism {

/// Eight bits a channel, in this order in memory. Alpha is not premultiplied.
enum class PixelFormat { grey, rgb, rgba, bgr, bgra };

constexpr int channel_count(PixelFormat format) {
  if (format == PixelFormat::grey) return 1;
  return format == PixelFormat::rgb || format == PixelFormat::bgr ? 3 : 4;
}

/// The most pixels an image may have: above the 200 million of today's largest phone cameras.
inline constexpr std::int64_t max_image_pixels = std::int64_t{1} << 28;

/// Pixels that the caller owns. They are read only during the call that is given them.
struct ImageView {
  const std::uint8_t* pixels = nullptr;  ///< The top left pixel.
  int width = 0, height = 0;
  PixelFormat format = PixelFormat::grey;
  /// Bytes from one row to the next; negative for bottom-up images, and 0 for rows with no padding.
  std::ptrdiff_t stride = 0;

  std::ptrdiff_t row_bytes() const { return std::ptrdiff_t{width} * channel_count(format); }
  const std::uint8_t* row(int y) const { return pixels + y * (stride != 0 ? stride : row_bytes()); }
};

/// Refuses null pixels, empty or oversized images, unknown formats and strides shorter than a row.
Status validate(const ImageView& image);

/// Pixels with their own memory, in rows with no padding.
struct Image {
  std::vector<std::uint8_t> pixels;
  int width = 0, height = 0;
  PixelFormat format = PixelFormat::grey;

  Image() = default;
  /// All black.
  Image(int columns, int rows, PixelFormat layout)
      : pixels(std::size_t(columns) * std::size_t(rows) * std::size_t(channel_count(layout))),
        width(columns),
        height(rows),
        format(layout) {}

  std::uint8_t* row(int y) { return pixels.data() + std::ptrdiff_t{y} * width * channel_count(format); }
  const std::uint8_t* row(int y) const { return ImageView(*this).row(y); }
  operator ImageView() const { return {pixels.data(), width, height, format, 0}; }
};

}  // namespace asterism
