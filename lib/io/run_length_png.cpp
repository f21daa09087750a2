#include "io/run_length_png.hpp"

#include <algorithm>
#include <cstring>

#include "io/png_chunks.hpp"

namespace asterism::io {
namespace {

/// A zlib stream (RFC 1950) of one block with deflate's fixed codes (RFC 1951, section 3.2.6).
class RunDeflater {
 public:
  RunDeflater() : bytes_{0x78, 0x01} { put_bits(0b011, 3); }

  void add_run(std::uint8_t value, std::uint64_t count) {
    // Adler-32 of equal bytes has a closed form.
    sum_of_sums_ =
        (sum_of_sums_ + count * sum_ + count * (count + 1) / 2 % adler_modulus * value) % adler_modulus;
    sum_ = (sum_ + count * value) % adler_modulus;
    put_symbol(value);
    for (--count; count >= 3;) {
      const auto length = static_cast<unsigned>(std::min<std::uint64_t>(count, 258));
      put_repeat(length);
      count -= length;
    }
    for (; count > 0; --count) put_symbol(value);
  }

  std::vector<std::uint8_t> finish() {
    put_symbol(256);
    put_bits(0, (8 - pending_count_) % 8);
    append_big_endian(bytes_, static_cast<std::uint32_t>(sum_of_sums_ << 16 | sum_));
    return std::move(bytes_);
  }

 private:
  static constexpr std::uint64_t adler_modulus = 65521;

  void put_bits(std::uint32_t bits, unsigned count) {
    pending_ |= bits << pending_count_;
    for (pending_count_ += count; pending_count_ >= 8; pending_count_ -= 8, pending_ >>= 8) {
      bytes_.push_back(static_cast<std::uint8_t>(pending_));
    }
  }

  /// Codes, unlike numbers, go most significant bit first.
  void put_code(std::uint32_t code, unsigned count) {
    std::uint32_t reversed = 0;
    for (unsigned bit = 0; bit < count; ++bit) reversed = reversed << 1 | (code >> bit & 1);
    put_bits(reversed, count);
  }

  void put_symbol(unsigned symbol) {
    if (symbol < 144) return put_code(0x30 + symbol, 8);
    if (symbol < 256) return put_code(0x190 + symbol - 144, 9);
    if (symbol < 280) return put_code(symbol - 256, 7);
    put_code(0xC0 + symbol - 280, 8);
  }

  /// Copies the last byte `length` times, from 3 to 258.
  void put_repeat(unsigned length) {
    if (length == 258) {
      put_symbol(285);
    } else {
      const unsigned excess = length - 3;
      unsigned extra_bits = 0;
      while (excess >> extra_bits >= 8) ++extra_bits;
      put_symbol(257 + 4 * extra_bits + (excess >> extra_bits));
      put_bits(excess & ((1U << extra_bits) - 1), extra_bits);
    }
    put_bits(0, 5);  // The code of distance 1.
  }

  std::vector<std::uint8_t> bytes_;
  std::uint32_t pending_ = 0;
  unsigned pending_count_ = 0;
  std::uint64_t sum_ = 1, sum_of_sums_ = 0;
};

int end_of_equal_bytes(const std::uint8_t* row, int start, int width) {
  const std::uint64_t eight = row[start] * std::uint64_t{0x0101010101010101};
  int end = start;
  while (end + 8 <= width && std::memcmp(row + end, &eight, 8) == 0) end += 8;
  while (end < width && row[end] == row[start]) ++end;
  return end;
}

}  // namespace

std::vector<std::uint8_t> encode_run_length_png(const ImageView& grey) {
  RunDeflater deflater;
  std::uint8_t value = 0;
  std::uint64_t count = 0;
  const auto extend = [&](std::uint8_t next, int more) {
    if (next != value) deflater.add_run(value, std::exchange(count, 0));
    value = next;
    count += std::uint64_t(more);
  };
  for (int y = 0; y < grey.height; ++y) {
    extend(0, 1);  // The row's filter: none.
    const std::uint8_t* row = grey.row(y);
    for (int x = 0, end = 0; x < grey.width; x = end) {
      end = end_of_equal_bytes(row, x, grey.width);
      extend(row[x], end - x);
    }
  }
  deflater.add_run(value, count);

  std::vector<std::uint8_t> file(png_signature.begin(), png_signature.end()), header;
  append_big_endian(header, static_cast<std::uint32_t>(grey.width));
  append_big_endian(header, static_cast<std::uint32_t>(grey.height));
  header.push_back(8);           // Bits a sample.
  append_big_endian(header, 0);  // Grey, deflated, filtered by rows, not interlaced.
  append_png_chunk(file, "IHDR", header);
  append_png_chunk(file, "IDAT", deflater.finish());
  append_png_chunk(file, "IEND", {});
  return file;
}

}  // namespace asterism::io
