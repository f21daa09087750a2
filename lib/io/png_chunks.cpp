#include "io/png_chunks.hpp"

namespace asterism::io {
namespace {

/// `of[n][b]` is the remainder of byte `b` followed by `n` zero bytes.
struct PngRemainders {
  std::uint32_t of[8][256]{};

  constexpr PngRemainders() {
    for (std::uint32_t byte = 0; byte < 256; ++byte) {
      std::uint32_t remainder = byte;
      for (auto& table : of) {
        for (int bit = 0; bit < 8; ++bit) remainder = (remainder >> 1) ^ ((remainder & 1) * 0xEDB88320U);
        table[byte] = remainder;
      }
    }
  }
};

constexpr PngRemainders png_remainders;

}  // namespace

std::uint32_t png_checksum(Bytes type_and_data) {
  const auto& of = png_remainders.of;
  std::uint32_t sum = 0xFFFFFFFFU;
  const std::uint8_t* at = type_and_data.begin();
  for (; type_and_data.end() - at >= 8; at += 8) {
    sum = of[7][(sum & 255) ^ at[0]] ^ of[6][(sum >> 8 & 255) ^ at[1]] ^ of[5][(sum >> 16 & 255) ^ at[2]] ^
          of[4][(sum >> 24) ^ at[3]] ^ of[3][at[4]] ^ of[2][at[5]] ^ of[1][at[6]] ^ of[0][at[7]];
  }
  for (; at != type_and_data.end(); ++at) sum = of[0][(sum & 255) ^ *at] ^ (sum >> 8);
  return ~sum;
}

void append_big_endian(std::vector<std::uint8_t>& bytes, std::uint32_t value) {
  for (int shift = 24; shift >= 0; shift -= 8) bytes.push_back(static_cast<std::uint8_t>(value >> shift));
}

void append_png_chunk(std::vector<std::uint8_t>& file, std::string_view type, Bytes data) {
  append_big_endian(file, static_cast<std::uint32_t>(data.size()));
  const std::size_t start = file.size();
  file.insert(file.end(), type.begin(), type.end());
  file.insert(file.end(), data.begin(), data.end());
  append_big_endian(file, png_checksum({file.data() + start, file.size() - start}));
}

}  // namespace asterism::io
