// What an image file says about itself, checked before any decoder sees it.
#pragma once

#include <cstdint>

#include "asterism/result.hpp"
#include "asterism/span.hpp"

namespace asterism::io {

enum class ImageFormat { jpeg, png, bmp, gif, pnm };

struct ImageHeader {
  ImageFormat format = ImageFormat::jpeg;
  int width = 0, height = 0;
  int orientation = 1;  ///< EXIF's, from 1 to 8.
  /// False if the file is cut short. Anything else may then still be missing too.
  bool complete = false;
  /// Where the data of a JPEG's last scan ends.
  std::size_t scan_end = 0;
  bool grey_jpeg = false;
};

/// Refuses other formats by name, images with too many pixels, and damage that the decoder would let by.
/// The start of a file is enough to refuse it, or to learn that it is not `complete`.
Result<ImageHeader> inspect_image(Bytes file);

/// From EXIF data, starting at its TIFF header. 1 where that is damaged or does not say, as viewers assume.
int exif_orientation(Bytes tiff);

}  // namespace asterism::io
