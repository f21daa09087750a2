// The only door to stb, whose functions are all static, so that a host may have its own copy.
#pragma once

#include <cstdint>
#include <vector>

#include "asterism/io.hpp"
#include "io/image_header.hpp"

namespace asterism::io {

/// The pixels as they are stored, whatever the orientation.
Result<Photo> decode_with_stb(Bytes file, const ImageHeader& header);
/// `image` is grey, rgb or rgba, with no padding, and `format` is jpeg or png.
Result<std::vector<std::uint8_t>> encode_with_stb(const ImageView& image, ImageFormat format);

}  // namespace asterism::io
