#include "core/bytes.hpp"

#include <algorithm>
#include <cstring>

namespace asterism {

std::uint8_t* owned_copy(Bytes bytes, Owner& owner) {
  struct Copy {
    Owner earlier;
    std::unique_ptr<std::uint64_t[]> words;
  };
  const auto copy = std::make_shared<Copy>();
  copy->words.reset(new std::uint64_t[(bytes.size() + overread_bytes + 7) / 8]);
  auto* data = reinterpret_cast<std::uint8_t*>(copy->words.get());
  std::fill_n(std::copy(bytes.begin(), bytes.end(), data), overread_bytes, std::uint8_t{0});
  copy->earlier = std::move(owner);
  owner = copy;
  return data;
}

Bytes ByteReader::bytes(std::uint64_t count) {
  overran_ = overran_ || count > left();
  if (overran_) return {};
  const Bytes taken = bytes_.subspan(position_, std::size_t(count));
  position_ += taken.size();
  return taken;
}

std::uint32_t ByteReader::u32() {
  const Bytes b = bytes(4);
  return b.empty() ? 0
                   : b[0] | std::uint32_t{b[1]} << 8 | std::uint32_t{b[2]} << 16 | std::uint32_t{b[3]} << 24;
}

std::uint64_t ByteReader::u64() {
  const std::uint64_t low = u32();
  return low | std::uint64_t{u32()} << 32;
}

float ByteReader::f32() {
  const std::uint32_t bits = u32();
  float value = 0;
  std::memcpy(&value, &bits, sizeof value);
  return value;
}

Bytes ByteReader::native_words(std::uint64_t size, std::size_t word_size, Owner& owner) {
  const Bytes stored = bytes(size);
  if (!big_endian) return stored;
  std::uint8_t* copy = owned_copy(stored, owner);
  for (std::size_t at = 0; at < stored.size(); at += word_size)
    std::reverse(copy + at, copy + at + word_size);
  return {copy, stored.size()};
}

void ByteWriter::bytes(Bytes bytes) {
  constexpr std::size_t piece = 16384;
  size_ += bytes.size();
  if (!sink_ || (held_.size() + bytes.size() > piece && !flush()) || !status_) return;
  if (bytes.size() > piece) {
    status_ = sink_(bytes);
  } else {
    held_.insert(held_.end(), bytes.begin(), bytes.end());
  }
}

void ByteWriter::zeros(std::size_t count) {
  const std::uint8_t zero = 0;
  for (; count > 0; --count) bytes({&zero, 1});
}

void ByteWriter::words(const void* data, std::size_t size, std::size_t word_size) {
  const auto* first = static_cast<const std::uint8_t*>(data);
  if (!big_endian || !sink_) return bytes({first, size});
  std::uint8_t word[8];
  for (std::size_t at = 0; at < size; at += word_size) {
    std::reverse_copy(first + at, first + at + word_size, word);
    bytes({word, word_size});
  }
}

const Status& ByteWriter::flush() {
  if (status_ && !held_.empty()) status_ = sink_(held_);
  held_.clear();
  return status_;
}

ByteWriter::Sink appending_to(std::vector<std::uint8_t>& bytes) {
  return [&bytes](Bytes piece) {
    bytes.insert(bytes.end(), piece.begin(), piece.end());
    return Status();
  };
}

}  // namespace asterism
