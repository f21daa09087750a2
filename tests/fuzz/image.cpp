// Any bytes as an image's header, as EXIF data and as PNM: all of our own image parsing, and none of stb's.
#include <cstdlib>

#include "io/image_header.hpp"
#include "io/pnm.hpp"

using namespace asterism;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const Bytes file(data, size);
  if (const int orientation = io::exif_orientation(file); orientation < 1 || orientation > 8) std::abort();
  const Result<io::ImageHeader> header = io::inspect_image(file);
  if (!header || !header->complete) return 0;
  const std::int64_t pixels = std::int64_t{header->width} * header->height;
  if (header->width <= 0 || pixels <= 0 || pixels > max_image_pixels) std::abort();
  if (header->format != io::ImageFormat::pnm) return 0;
  if (const Result<Image> image = io::decode_pnm(file); image && image->width != header->width) std::abort();
  return 0;
}
