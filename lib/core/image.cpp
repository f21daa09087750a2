#include "asterism/image.hpp"

#include <string>

namespace asterism {

Status validate(const ImageView& image) {
  if (image.pixels == nullptr) return Error{ErrorCode::invalid_argument, "the image has no pixels"};
  if (image.width <= 0 || image.height <= 0) {
    return Error{ErrorCode::invalid_argument, "the image's width and height must be positive"};
  }
  if (image.format < PixelFormat::grey || image.format > PixelFormat::bgra) {
    return Error{ErrorCode::invalid_argument, "the image's pixel format is unknown"};
  }
  if (std::int64_t{image.width} * image.height > max_image_pixels) {
    return Error{ErrorCode::too_large,
                 "the image has more than " + std::to_string(max_image_pixels) + " pixels"};
  }
  if (image.stride != 0 && image.stride < image.row_bytes() && image.stride > -image.row_bytes()) {
    return Error{ErrorCode::invalid_argument, "the image's stride is shorter than a row of its pixels"};
  }
  return {};
}

}  // namespace asterism
