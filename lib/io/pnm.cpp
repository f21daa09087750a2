#include "io/pnm.hpp"

#include <algorithm>
#include <cstring>
#include <optional>

namespace asterism::io {
namespace {

bool is_pnm_space(std::uint8_t c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

std::optional<std::uint32_t> next_pnm_number(Bytes file, std::size_t& at, std::size_t most_digits = 9) {
  for (bool comment = false; at < file.size(); ++at) {
    comment = file[at] == '#' || (comment && file[at] != '\n' && file[at] != '\r');
    if (!comment && !is_pnm_space(file[at])) break;
  }
  const std::size_t start = at;
  std::uint32_t value = 0;
  while (at < file.size() && at - start < most_digits && file[at] >= '0' && file[at] <= '9') {
    value = value * 10 + (file[at++] - '0');
  }
  if (at == start) return std::nullopt;
  return value;
}

}  // namespace

std::uint64_t PnmLayout::least_file_size() const {
  const std::uint64_t samples = std::uint64_t{width} * std::uint64_t(channel_count(format));
  if (plain) return start + samples * height;
  return start + height * (bitmap ? (samples + 7) / 8 : samples * (white > 255 ? 2 : 1));
}

bool is_pnm(Bytes file) {
  return file.size() > 2 && file[0] == 'P' && file[1] >= '1' && file[1] <= '6' &&
         (is_pnm_space(file[2]) || file[2] == '#');
}

Result<PnmLayout> read_pnm_layout(Bytes file) {
  const int kind = file[1] - '1';
  PnmLayout layout;
  layout.plain = kind < 3;
  layout.bitmap = kind % 3 == 0;
  layout.format = kind % 3 == 2 ? PixelFormat::rgb : PixelFormat::grey;
  std::size_t at = 2;
  layout.width = next_pnm_number(file, at).value_or(0);
  layout.height = next_pnm_number(file, at).value_or(0);
  if (!layout.bitmap) layout.white = next_pnm_number(file, at).value_or(0);
  if (layout.white == 0 || layout.white > 65535 || at == file.size() || !is_pnm_space(file[at])) {
    return Error{ErrorCode::corrupt, "the PNM's header is damaged or cut short"};
  }
  layout.start = at + 1;
  // A header written as Windows text: only the size tells its last line feed from a first sample.
  if (file[at] == '\r' && layout.least_file_size() + 1 == file.size() && file[at + 1] == '\n') ++layout.start;
  return layout;
}

Result<Image> decode_pnm(Bytes file) {
  const PnmLayout layout = *read_pnm_layout(file);
  Image image(static_cast<int>(layout.width), static_cast<int>(layout.height), layout.format);
  std::size_t at = layout.start, column = 0;
  if (!layout.plain && layout.white == 255) {
    std::memcpy(image.pixels.data(), file.data() + at, image.pixels.size());
    return image;
  }
  for (std::uint8_t& pixel : image.pixels) {
    std::uint32_t sample = 0;
    if (layout.plain) {
      const std::optional<std::uint32_t> number = next_pnm_number(file, at, layout.bitmap ? 1 : 9);
      if (!number) return Error{ErrorCode::corrupt, "the PNM is damaged or cut short"};
      sample = *number;
    } else if (layout.bitmap) {
      sample = file[at] >> (7 - column % 8) & 1;
      column = (column + 1) % layout.width;
      if (column % 8 == 0) ++at;
    } else {
      sample = file[at++];
      if (layout.white > 255) sample = sample << 8 | file[at++];
    }
    sample = std::min(sample, layout.white);
    if (layout.bitmap) sample = 1 - sample;
    pixel = static_cast<std::uint8_t>((sample * 255 + layout.white / 2) / layout.white);
  }
  return image;
}

}  // namespace asterism::io
