#include "io/stb.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <cstdlib>
#include <cstring>

#if defined(__GNUC__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-parameter"
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#pragma GCC diagnostic ignored "-Wsign-compare"
#endif

#ifndef __clang_analyzer__  // stb is not ours to lint.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STB_IMAGE_WRITE_STATIC
#endif
#define STBI_ONLY_JPEG
#define STBI_ONLY_PNG
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_WRITE_NO_STDIO
#define STBI_ASSERT(condition) static_cast<void>(sizeof(condition))
#if defined(__ARM_NEON) && !defined(ASTERISM_NO_SIMD)
#define STBI_NEON
#endif
#include "stb/stb_image.h"
// Its JPEG writer shifts spent bits out of a signed int. Compilers wrap that, as C++20 requires of them.
#if defined(__clang__)
#pragma clang attribute push(__attribute__((no_sanitize("shift-base"))), apply_to = function)
#elif defined(__GNUC__)
#pragma GCC push_options
#pragma GCC optimize("wrapv")
#endif
#include "stb/stb_image_write.h"
#if defined(__clang__)
#pragma clang attribute pop
#elif defined(__GNUC__)
#pragma GCC pop_options
#endif

namespace asterism::io {
namespace {

int jpeg_channels_to_decode(const ImageHeader& header) {
  if (header.grey_jpeg) return 1;
  // stb converts a JPEG's colours with vector instructions only when it writes four bytes a pixel. For the
  // largest photos, memory matters more.
  return std::int64_t{header.width} * header.height <= 32000000 ? 4 : 3;
}

/// A JPEG with one bits put after its last scan. A whole scan never reads them. One that was cut and closed
/// again does, and fails, since no Huffman code is all ones; at a marker, stb would make up the rest.
class GuardedJpeg {
 public:
  GuardedJpeg(Bytes file, std::size_t scan_end)
      : parts_{
            file.subspan(0, scan_end), {ones, sizeof ones}, file.subspan(scan_end, file.size() - scan_end)} {
    // After a last restart marker, stb wants another marker at once.
    if (file[scan_end - 2] == 0xFF && (file[scan_end - 1] & 0xF8) == 0xD0) parts_[1] = {};
  }

  stbi_uc* decode(Photo& photo, int channels) {
    const stbi_io_callbacks callbacks{
        [](void* self, char* to, int size) { return static_cast<GuardedJpeg*>(self)->take(to, size); },
        [](void* self, int size) { static_cast<GuardedJpeg*>(self)->take(nullptr, size); },
        [](void* self) { return static_cast<GuardedJpeg*>(self)->parts_[2].empty() ? 1 : 0; }};
    return stbi_load_from_callbacks(&callbacks, this, &photo.width, &photo.height, nullptr, channels);
  }

 private:
  static constexpr std::uint8_t ones[] = {255, 0, 255, 0, 255, 0, 255, 0, 255, 0, 255, 0, 255, 0, 255, 0};

  int take(char* to, int size) {
    int taken = 0;
    for (Bytes& part : parts_) {
      const std::size_t count = std::min(part.size(), std::size_t(size - taken));
      if (to != nullptr && count != 0) std::memcpy(to + taken, part.data(), count);
      part = part.subspan(count, part.size() - count);
      taken += static_cast<int>(count);
    }
    return taken;
  }

  Bytes parts_[3];
};

Error stb_failure() {
  const char* reason = stbi_failure_reason();
  const std::string cause = reason != nullptr ? reason : "";
  if (cause == "outofmem") return {ErrorCode::out_of_memory, "out of memory"};
  if (cause == "too large") return {ErrorCode::too_large, "the image is too large for the decoder"};
  if (cause == "bad huffman code") return {ErrorCode::corrupt, "the image is cut short or damaged"};
  return {ErrorCode::corrupt, "the image is damaged (" + cause + ")"};
}

}  // namespace

Result<Photo> decode_with_stb(Bytes file, const ImageHeader& header) {
  if (file.size() > INT_MAX) return Error{ErrorCode::too_large, "the file is larger than 2 GB"};
  const auto size = static_cast<int>(file.size());
  Photo photo;
  int channels = 0;
  stbi_uc* pixels = nullptr;
  if (header.format == ImageFormat::jpeg) {
    channels = jpeg_channels_to_decode(header);
    pixels = GuardedJpeg(file, header.scan_end).decode(photo, channels);
  } else {
    // Only decoding finds a PNG's transparent colour, so it is taken as it comes.
    pixels = stbi_load_from_memory(file.data(), size, &photo.width, &photo.height, &channels, 0);
    if (pixels != nullptr && channels == 2) {  // Grey with alpha is no PixelFormat.
      stbi_image_free(pixels);
      channels = 4;
      pixels = stbi_load_from_memory(file.data(), size, &photo.width, &photo.height, nullptr, channels);
    }
  }
  if (pixels == nullptr) return stb_failure();
  photo.owner = std::shared_ptr<void>(pixels, stbi_image_free);
  photo.pixels = pixels;
  if (channels > 1) photo.format = channels == 3 ? PixelFormat::rgb : PixelFormat::rgba;
  return photo;
}

Result<std::vector<std::uint8_t>> encode_with_stb(const ImageView& image, ImageFormat format) {
  if (format == ImageFormat::jpeg && (image.width > 65535 || image.height > 65535)) {
    return Error{ErrorCode::too_large, "a JPEG has at most 65535 pixels a side"};
  }
  std::vector<std::uint8_t> file;
  stbi_write_func* const append = [](void* context, void* data, int size) {
    auto& bytes = *static_cast<std::vector<std::uint8_t>*>(context);
    bytes.insert(bytes.end(), static_cast<std::uint8_t*>(data), static_cast<std::uint8_t*>(data) + size);
  };
  const int channels = channel_count(image.format);
  const int done =
      format == ImageFormat::jpeg
          ? stbi_write_jpg_to_func(append, &file, image.width, image.height, channels, image.pixels, 92)
          : stbi_write_png_to_func(append, &file, image.width, image.height, channels, image.pixels, 0);
  if (done == 0) return Error{ErrorCode::out_of_memory, "out of memory"};
  return file;
}

}  // namespace asterism::io

#if defined(__GNUC__)
#pragma GCC diagnostic pop
#endif
