#include "recognize/checksum.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "doctest/doctest.h"

using namespace asterism;

namespace {

/// As docs/file-format.md words it.
std::uint64_t documented_checksum(std::vector<std::uint8_t> bytes) {
  std::uint64_t hash = bytes.size();
  bytes.resize((bytes.size() / 256 + 1) * 256);
  for (std::uint32_t lane = 0; lane < 64; ++lane) {
    std::uint32_t state = lane + 1;
    for (std::size_t at = 4 * lane; at < bytes.size(); at += 256) {
      std::uint32_t word = 0;
      for (int i = 3; i >= 0; --i) word = word << 8 | bytes[at + i];
      state += word * 0x85EBCA77U;
      state = (state << 13 | state >> 19) * 0x9E3779B1U;
    }
    hash = (hash ^ state) * 0x9E3779B97F4A7C15U;
    hash ^= hash >> 32;
  }
  return hash;
}

}  // namespace

TEST_CASE("the checksum is the documented one, with any instructions and in any pieces") {
  Random random(3);
  for (const std::size_t size : {0, 1, 255, 256, 257, 512, 5001}) {
    std::vector<std::uint8_t> bytes(size);
    for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random.next());
    for (const Simd simd : {Simd::baseline, Simd::avx2, Simd::avx512}) {
      Checksum checksum(simd);
      for (std::size_t at = 0, piece = 0; at < size; at += piece) {
        piece = std::min<std::size_t>(random.below(900), size - at);
        checksum.add(Bytes(bytes).subspan(at, piece));
      }
      CHECK(checksum.value() == documented_checksum(bytes));
    }
  }
}
