#include <algorithm>
#include <climits>
#include <cstring>

#include "asterism/io.hpp"
#include "io/file.hpp"
#include "io/image_header.hpp"
#include "io/pnm.hpp"
#include "io/stb.hpp"

namespace asterism {
namespace {

Photo photo_owning(Image image) {
  const auto owner = std::make_shared<const Image>(std::move(image));
  return {ImageView(*owner), owner};
}

/// Fills `result` from pixels that lie `across` and `down` bytes apart, in tiles that stay in the cache.
template <std::ptrdiff_t Channels>
void gather_turned(const std::uint8_t* first, std::ptrdiff_t across, std::ptrdiff_t down, Image& result) {
  constexpr int tile = 64;
  for (int top = 0; top < result.height; top += tile) {
    for (int left = 0; left < result.width; left += tile) {
      const int right = std::min(left + tile, result.width), bottom = std::min(top + tile, result.height);
      for (int y = top; y < bottom; ++y) {
        std::uint8_t* row = result.row(y);
        for (int x = left; x < right; ++x)
          std::memcpy(row + x * Channels, first + (x * across + y * down), Channels);
      }
    }
  }
}

Photo turned_upright(const Photo& stored, int orientation) {
  if (orientation == 1) return stored;
  const bool transposed = orientation >= 5;
  const bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
  const bool from_bottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  const std::ptrdiff_t channels = channel_count(stored.format);
  const std::uint8_t* first = stored.row(from_bottom ? stored.height - 1 : 0);
  if (from_right) first += stored.row_bytes() - channels;
  std::ptrdiff_t across = from_right ? -channels : channels;
  std::ptrdiff_t down = from_bottom ? -stored.row_bytes() : stored.row_bytes();
  if (transposed) std::swap(across, down);
  Image upright(transposed ? stored.height : stored.width, transposed ? stored.width : stored.height,
                stored.format);
  if (channels == 1) gather_turned<1>(first, across, down, upright);
  if (channels == 3) gather_turned<3>(first, across, down, upright);
  if (channels == 4) gather_turned<4>(first, across, down, upright);
  return photo_owning(std::move(upright));
}

Result<Photo> decode_any_image(Bytes file) {
  const Result<io::ImageHeader> header = io::inspect_image(file);
  if (!header) return header.error();
  if (!header->complete) return Error{ErrorCode::corrupt, "the image is cut short"};
  if (header->format == io::ImageFormat::pnm) {
    Result<Image> image = io::decode_pnm(file);
    if (!image) return image.error();
    return photo_owning(std::move(*image));
  }
  const Result<Photo> stored = io::decode_with_stb(file, *header);
  if (!stored) return stored.error();
  return turned_upright(*stored, header->orientation);
}

Image mask_from_photo(const Photo& photo) {
  Image mask(photo.width, photo.height, PixelFormat::grey);
  const std::size_t count = mask.pixels.size(), channels = channel_count(photo.format);
  const std::uint8_t* pixels = photo.pixels;
  bool transparent = false;
  for (std::size_t i = 0; channels == 4 && i < count && !transparent; ++i)
    transparent = pixels[4 * i + 3] < 128;
  std::uint8_t* values = mask.pixels.data();
  if (channels == 1) std::memcpy(values, pixels, count);
  for (std::size_t i = 0; channels > 1 && i < count; ++i, pixels += channels) {
    values[i] = transparent ? pixels[3] : std::max({pixels[0], pixels[1], pixels[2]});
  }
  // Labelling tools mark the object with 1, or with a dark colour.
  unsigned brightest = 0;
  for (std::size_t i = 0; i < count; ++i) brightest = std::max<unsigned>(brightest, values[i]);
  for (std::size_t i = 0; brightest % 255 != 0 && i < count; ++i) {
    values[i] = static_cast<std::uint8_t>(values[i] * 255U / brightest);
  }
  return mask;
}

}  // namespace

Result<Photo> decode_image(Bytes file) {
  return guarded([&] { return decode_any_image(file); });
}

Result<Photo> read_image(const std::string& path) {
  return io::on_file(path, [&]() -> Result<Photo> {
    const Result<io::File> file = io::open_to_read(path);
    if (!file) return file.error();
    // A video, or an image past the limit, is refused from its start alone.
    constexpr std::size_t start_size = std::size_t{1} << 19;
    std::vector<std::uint8_t> bytes;
    Status read = io::read_up_to(file->get(), start_size, bytes);
    if (read && bytes.size() == start_size) {
      if (const Result<io::ImageHeader> header = io::inspect_image(bytes); !header) return header.error();
      read = io::read_up_to(file->get(), INT_MAX, bytes);
    }
    if (!read) return read.error();
    return decode_any_image(bytes);
  });
}

Result<Image> read_mask(const std::string& path) {
  const Result<Photo> photo = read_image(path);
  if (!photo) return photo.error();
  return io::on_file(path, [&] { return Result<Image>(mask_from_photo(*photo)); });
}

}  // namespace asterism
