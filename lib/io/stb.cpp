#include "io/stb.hpp"

#include <climits>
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
#include "stb/stb_image_write.h"

namespace asterism::io {
namespace {

int jpeg_channels_to_decode(const ImageHeader& header, int stored) {
  if (stored == 1) return 1;
  // stb converts a JPEG's colours with vector instructions only when it writes four bytes a pixel. For the
  // largest photos, memory matters more.
  return std::int64_t{header.width} * header.height <= 32000000 ? 4 : 3;
}

Error stb_failure() {
  const char* reason = stbi_failure_reason();
  const std::string cause = reason != nullptr ? reason : "";
  if (cause == "outofmem") return {ErrorCode::out_of_memory, "out of memory"};
  if (cause == "too large") return {ErrorCode::too_large, "the image is too large for the decoder"};
  return {ErrorCode::corrupt, "the image is damaged (" + cause + ")"};
}

}  // namespace

Result<Photo> decode_with_stb(Bytes file, const ImageHeader& header) {
  if (file.size() > INT_MAX) return Error{ErrorCode::too_large, "the file is larger than 2 GB"};
  const auto size = static_cast<int>(file.size());
  Photo photo;
  // Only decoding finds a PNG's transparent colour, so a PNG is taken as it comes.
  int stored = 0, channels = 0;
  if (header.format == ImageFormat::jpeg &&
      stbi_info_from_memory(file.data(), size, &photo.width, &photo.height, &stored) != 0) {
    channels = jpeg_channels_to_decode(header, stored);
  }
  stbi_uc* pixels = stbi_load_from_memory(file.data(), size, &photo.width, &photo.height, &stored, channels);
  if (pixels != nullptr && channels == 0 && stored == 2) {  // Grey with alpha is no PixelFormat.
    stbi_image_free(pixels);
    channels = 4;
    pixels = stbi_load_from_memory(file.data(), size, &photo.width, &photo.height, &stored, channels);
  }
  if (pixels == nullptr) return stb_failure();
  if (channels == 0) channels = stored;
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
