#include "io/image_header.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <string_view>

#include "asterism/image.hpp"
#include "io/png_chunks.hpp"
#include "io/pnm.hpp"

namespace asterism::io {
namespace {

/// Reads anywhere: what lies past the end is zero.
struct HeaderBytes {
  Bytes bytes;
  bool big_endian = true;

  bool holds(std::uint64_t at, std::uint64_t count) const { return at + count <= bytes.size(); }
  bool says(std::uint64_t at, std::string_view text) const {
    return holds(at, text.size()) && std::memcmp(bytes.data() + at, text.data(), text.size()) == 0;
  }
  std::uint32_t number(std::uint64_t at, unsigned size) const {
    if (!holds(at, size)) return 0;
    std::uint32_t value = 0;
    for (unsigned i = 0; i < size; ++i)
      value = value << 8 | bytes[std::size_t(at) + (big_endian ? i : size - 1 - i)];
    return value;
  }
};

Error needs_converting(const std::string& format) {
  return {ErrorCode::unsupported, format +
                                      " images are not supported; convert it to an ordinary JPEG or PNG, for "
                                      "example with ImageMagick: magick FILE photo.png"};
}

const char* foreign_format(const HeaderBytes& file) {
  using namespace std::string_view_literals;
  if (file.says(4, "ftyp")) {
    const auto has_brand = [&](std::string_view brand) {
      for (std::uint32_t at = 8; at < std::min(file.number(0, 4), std::uint32_t{256}); at += 4) {
        if (file.says(at, brand)) return true;
      }
      return false;
    };
    if (has_brand("avif") || has_brand("avis")) return "AVIF";
    if (has_brand("hei") || has_brand("hev") || has_brand("mif1") || has_brand("msf1")) return "HEIC";
    if (has_brand("crx ")) return "camera RAW";
  }
  if (file.says(0, "RIFF") && file.says(8, "WEBP")) return "WebP";
  for (const std::string_view start : {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv}) {
    if (file.says(0, start)) return "TIFF and camera RAW";
  }
  if (file.says(0, "\xFF\x0A") || file.says(4, "JXL ")) return "JPEG XL";
  if (file.says(0, "\xFF\x4F\xFF\x51") || file.says(4, "jP  ")) return "JPEG 2000";
  if (file.says(0, "8BPS")) return "Photoshop";
  if (file.says(0, "%PDF")) return "PDF";
  if (file.says(0, "P7\n")) return "PAM";
  return nullptr;
}

Status set_image_size(ImageHeader& header, std::int64_t width, std::int64_t height) {
  if (width <= 0 || height <= 0) return Error{ErrorCode::corrupt, "the image is damaged: it has no size"};
  if (width > max_image_pixels / height) {
    return Error{ErrorCode::too_large, "the image is " + std::to_string(width) + " by " +
                                           std::to_string(height) + " pixels, and the limit is " +
                                           std::to_string(max_image_pixels) + " in all"};
  }
  header.width = static_cast<int>(width);
  header.height = static_cast<int>(height);
  return {};
}

/// The position of the next marker's code, or the file's size. Passes over a scan's data and restarts.
std::size_t next_jpeg_marker(Bytes file, std::size_t at) {
  while (at + 1 < file.size()) {
    const void* found = std::memchr(file.data() + at, 0xFF, file.size() - at - 1);
    if (found == nullptr) break;
    at = std::size_t(static_cast<const std::uint8_t*>(found) - file.data()) + 1;
    if (file[at] > 1 && file[at] != 0xFF && (file[at] & 0xF8) != 0xD0) return at;
  }
  return file.size();
}

Status inspect_jpeg_frame(const HeaderBytes& file, std::size_t at, ImageHeader& header) {
  const std::uint32_t marker = file.number(at, 1), bits = file.number(at + 3, 1);
  if (marker >= 0xC9) return needs_converting("arithmetic-coded JPEG");
  if (marker > 0xC2) return needs_converting("lossless and hierarchical JPEG");
  if (bits != 8) return needs_converting(std::to_string(bits) + "-bit JPEG");
  header.grey_jpeg = file.number(at + 8, 1) == 1;
  return set_image_size(header, file.number(at + 6, 2), file.number(at + 4, 2));
}

Status inspect_jpeg(const HeaderBytes& file, ImageHeader& header) {
  bool has_exif = false;
  std::size_t first_scan = 0;
  for (std::size_t at = next_jpeg_marker(file.bytes, 2); at < file.bytes.size();) {
    const std::uint32_t marker = file.number(at, 1), length = file.number(at + 1, 2);
    if (marker == 0xD9) {
      // Each block of 8×8 pixels takes a bit at the very least.
      header.complete = first_scan != 0 && at - first_scan >= std::size_t(header.width) * header.height / 512;
      break;
    }
    if (!file.holds(at + 1, std::max(length, std::uint32_t{2}))) break;
    if ((marker & 0xF0) == 0xC0 && marker != 0xC4 && marker != 0xC8 && marker != 0xCC) {
      if (Status frame = inspect_jpeg_frame(file, at, header); !frame) return frame;
    } else if (marker == 0xE1 && !has_exif && length >= 8 && file.says(at + 3, "Exif")) {
      header.orientation = exif_orientation(file.bytes.subspan(at + 9, length - 8));
      has_exif = true;
    } else if (marker == 0xDA && first_scan == 0) {
      if (header.width == 0) return set_image_size(header, 0, 0);
      first_scan = at;
    }
    at = next_jpeg_marker(file.bytes, at + 1 + length);
    if (marker == 0xDA) header.scan_end = at - 1;
  }
  return {};
}

Status inspect_png(const HeaderBytes& file, ImageHeader& header) {
  for (std::size_t at = png_signature.size(); !header.complete;) {
    const std::uint32_t length = file.number(at, 4);
    if (!file.holds(at, std::uint64_t{length} + 12)) break;
    const bool critical = (file.bytes[at + 4] & 0x20) == 0;
    if (critical && png_checksum(file.bytes.subspan(at + 4, length + 4)) != file.number(at + 8 + length, 4)) {
      return Error{ErrorCode::corrupt, "the PNG is damaged: a checksum is wrong"};
    }
    if (file.says(at + 4, "IHDR") || (header.width == 0 && file.says(at + 4, "IEND"))) {
      const bool whole = length == 13;
      Status sized = set_image_size(header, whole ? file.number(at + 8, 4) : 0, file.number(at + 12, 4));
      if (!sized) return sized;
    }
    if (file.says(at + 4, "eXIf")) header.orientation = exif_orientation(file.bytes.subspan(at + 8, length));
    header.complete = file.says(at + 4, "IEND");
    at += std::size_t{length} + 12;
  }
  return {};
}

Status inspect_bmp(const HeaderBytes& file, ImageHeader& header) {
  const bool old = file.number(14, 4) == 12;
  if (!file.holds(0, old ? 26 : 34)) return {};
  const std::uint32_t bits = file.number(old ? 24 : 28, 2), compression = old ? 0 : file.number(30, 4);
  if (compression != 0 && compression != 3) return needs_converting("compressed BMP");
  const auto signed_at = [&](unsigned at) {
    return std::int64_t{static_cast<std::int32_t>(file.number(at, 4))};
  };
  Status sized = old ? set_image_size(header, file.number(18, 2), file.number(20, 2))
                     : set_image_size(header, signed_at(18), std::llabs(signed_at(22)));
  if (!sized) return sized;
  const std::uint64_t row_bits = std::uint64_t(header.width) * bits;
  header.complete = file.holds(
      file.number(10, 4), (row_bits + 31) / 32 * 4 * std::uint64_t(header.height - 1) + (row_bits + 7) / 8);
  return {};
}

/// Walks to the end of the first frame, which is the one decoded.
Status inspect_gif(const HeaderBytes& file, ImageHeader& header) {
  if (!file.holds(0, 13)) return {};
  const auto palette_bytes = [&](std::uint64_t flags_at) {
    const std::uint32_t flags = file.number(flags_at, 1);
    return (flags & 0x80) != 0 ? 6U << (flags & 7) : 0U;
  };
  for (std::uint64_t at = 13 + palette_bytes(10); !header.complete && file.holds(at, 1); ++at) {
    const bool frame = file.says(at, ",");
    at += frame ? 11 + palette_bytes(at + 9) : 2;
    while (const std::uint32_t length = file.number(at, 1)) at += length + 1;
    header.complete = frame && file.holds(at, 1);
  }
  return set_image_size(header, file.number(6, 2), file.number(8, 2));
}

Status inspect_pnm(Bytes file, ImageHeader& header) {
  const Result<PnmLayout> layout = read_pnm_layout(file);
  if (!layout) return layout.error();
  Status sized = set_image_size(header, layout->width, layout->height);
  header.complete = sized && file.size() >= layout->least_file_size();
  return sized;
}

}  // namespace

int exif_orientation(Bytes tiff) {
  HeaderBytes exif{tiff};
  exif.big_endian = exif.says(0, "MM");
  if (exif.number(2, 2) != 42) return 1;
  const std::uint64_t directory = exif.number(4, 4);
  for (std::uint64_t entry = 0, count = exif.number(directory, 2); entry < count; ++entry) {
    const std::uint64_t at = directory + 2 + 12 * entry;
    if (exif.number(at, 2) != 0x0112) continue;
    const bool is_long = exif.number(at + 2, 2) == 4;
    const std::uint32_t value = exif.number(at + 8, is_long ? 4 : 2);
    return value >= 1 && value <= 8 ? static_cast<int>(value) : 1;
  }
  return 1;
}

Result<ImageHeader> inspect_image(Bytes file) {
  if (file.empty()) return Error{ErrorCode::corrupt, "the file is empty"};
  const HeaderBytes big{file, true}, little{file, false};
  ImageHeader header;
  Status status;
  if (big.says(0, "\xFF\xD8")) {
    status = inspect_jpeg(big, header);
  } else if (big.says(0, png_signature)) {
    header.format = ImageFormat::png;
    status = inspect_png(big, header);
  } else if (big.says(0, "BM") && little.number(14, 4) < 256) {
    header.format = ImageFormat::bmp;
    status = inspect_bmp(little, header);
  } else if (big.says(0, "GIF8")) {
    header.format = ImageFormat::gif;
    status = inspect_gif(little, header);
  } else if (is_pnm(file)) {
    header.format = ImageFormat::pnm;
    status = inspect_pnm(file, header);
  } else if (const char* format = foreign_format(big)) {
    status = needs_converting(format);
  } else {
    status = Error{ErrorCode::unsupported, "not a JPEG, PNG, BMP, GIF or PNM image"};
  }
  if (!status) return status.error();
  return header;
}

}  // namespace asterism::io
