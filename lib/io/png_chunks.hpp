#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "asterism/span.hpp"

namespace asterism::io {

inline constexpr std::string_view png_signature = "\x89PNG\r\n\x1A\n";

/// The CRC-32 that ends each chunk.
std::uint32_t png_checksum(Bytes type_and_data);
void append_big_endian(std::vector<std::uint8_t>& bytes, std::uint32_t value);
void append_png_chunk(std::vector<std::uint8_t>& file, std::string_view type, Bytes data);

}  // namespace asterism::io
