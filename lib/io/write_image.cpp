#include <cstring>

#include "asterism/io.hpp"
#include "io/file.hpp"
#include "io/png_chunks.hpp"
#include "io/run_length_png.hpp"
#include "io/stb.hpp"
#include "io/text.hpp"

namespace asterism {
namespace {

using EncodedImage = Result<std::vector<std::uint8_t>>;

EncodedImage encode_any_layout(const ImageView& image, io::ImageFormat format) {
  const bool blue_first = image.format == PixelFormat::bgr || image.format == PixelFormat::bgra;
  if (!blue_first && (image.stride == 0 || image.stride == image.row_bytes())) {
    return io::encode_with_stb(image, format);
  }
  Image plain(image.width, image.height, image.format);
  for (int y = 0; y < image.height; ++y)
    std::memcpy(plain.row(y), image.row(y), std::size_t(image.row_bytes()));
  for (std::size_t i = 0; blue_first && i < plain.pixels.size(); i += channel_count(image.format)) {
    std::swap(plain.pixels[i], plain.pixels[i + 2]);
  }
  return io::encode_with_stb(plain, format);
}

/// Just after PNG's IHDR or JPEG's JFIF segment, which must come first.
void insert_image_comment(std::vector<std::uint8_t>& file, io::ImageFormat format, std::string_view comment) {
  std::vector<std::uint8_t> block;
  if (format == io::ImageFormat::png) {
    const std::string text = std::string("Comment\0", 8).append(comment);
    io::append_png_chunk(block, "tEXt", {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()});
  } else {
    io::append_big_endian(block, 0xFFFE0000U | static_cast<std::uint32_t>(comment.size() + 2));
    block.insert(block.end(), comment.begin(), comment.end());
  }
  file.insert(file.begin() + (format == io::ImageFormat::png ? 33 : 20), block.begin(), block.end());
}

template <class Encode>
Status encode_and_write(const std::string& path, const ImageView& image, io::ImageFormat format,
                        std::string_view comment, const Encode& encode) {
  const EncodedImage file = io::on_file(path, [&]() -> EncodedImage {
    if (const Status valid = validate(image); !valid) return valid.error();
    if (comment.size() > 65000) return Error{ErrorCode::too_large, "the comment is longer than 65000 bytes"};
    EncodedImage encoded = encode();
    if (encoded && !comment.empty()) insert_image_comment(*encoded, format, comment);
    return encoded;
  });
  if (!file) return file.error();
  return write_file(path, *file);
}

}  // namespace

Status write_image(const std::string& path, const ImageView& image, std::string_view comment) {
  const std::string extension = io::ascii_lower_case(path.substr(path.rfind('.') + 1));
  if (extension != "png" && extension != "jpg" && extension != "jpeg") {
    return io::about_file(path, {ErrorCode::unsupported, "the name must end in .png or .jpg"});
  }
  const io::ImageFormat format = extension == "png" ? io::ImageFormat::png : io::ImageFormat::jpeg;
  return encode_and_write(path, image, format, comment, [&] { return encode_any_layout(image, format); });
}

Status write_mask(const std::string& path, const ImageView& mask, std::string_view comment) {
  return encode_and_write(path, mask, io::ImageFormat::png, comment, [&]() -> EncodedImage {
    if (mask.format != PixelFormat::grey) return Error{ErrorCode::invalid_argument, "a mask must be grey"};
    return io::encode_run_length_png(mask);
  });
}

}  // namespace asterism
