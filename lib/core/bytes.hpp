// Little-endian numbers and arrays, to and from bytes.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "asterism/result.hpp"
#include "asterism/span.hpp"

namespace asterism {

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
inline constexpr bool big_endian = true;
#else
inline constexpr bool big_endian = false;
#endif

/// Keeps memory alive. Null for memory that needs no keeping.
using Owner = std::shared_ptr<const void>;

/// Kernels may read this far past the end of an array that is stored in a database.
inline constexpr std::size_t overread_bytes = 64;

/// A copy that is aligned for any number and followed by `overread_bytes` zeros. It joins `owner`.
std::uint8_t* owned_copy(Bytes bytes, Owner& owner);

/// Reading past the end gives zeros and empty arrays, and is remembered.
class ByteReader {
 public:
  explicit ByteReader(Bytes bytes) : bytes_(bytes) {}

  bool overran() const { return overran_; }
  std::size_t left() const { return bytes_.size() - position_; }

  Bytes bytes(std::uint64_t count);
  std::uint32_t u32();
  std::uint64_t u64();
  float f32();
  void align(std::size_t multiple) { bytes((multiple - position_ % multiple) % multiple); }

  /// Items made of `Word`s, where they lie, which must be aligned for them. A big-endian machine gets a
  /// copy, which joins `owner`.
  template <class T, class Word = T>
  Span<const T> array(std::uint32_t count, Owner& owner) {
    const Bytes words = native_words(std::uint64_t{count} * sizeof(T), sizeof(Word), owner);
    return {static_cast<const T*>(static_cast<const void*>(words.data())), words.size() / sizeof(T)};
  }

 private:
  Bytes native_words(std::uint64_t size, std::size_t word_size, Owner& owner);

  Bytes bytes_;
  std::size_t position_ = 0;
  bool overran_ = false;
};

/// Hands bytes to a sink, in pieces of a useful size. After the sink's first failure it only counts.
class ByteWriter {
 public:
  using Sink = std::function<Status(Bytes)>;

  /// Only counts.
  ByteWriter() = default;
  explicit ByteWriter(Sink sink) : sink_(std::move(sink)) {}

  std::uint64_t size() const { return size_; }

  void bytes(Bytes bytes);
  void u32(std::uint32_t value) { words(&value, 4, 4); }
  void u64(std::uint64_t value) { words(&value, 8, 8); }
  void f32(float value) { words(&value, 4, 4); }
  void zeros(std::size_t count);
  void align(std::size_t multiple) { zeros(std::size_t((multiple - size_ % multiple) % multiple)); }

  template <class T, class Word = T>
  void array(Span<const T> items) {
    words(items.data(), items.size() * sizeof(T), sizeof(Word));
  }

  /// Hands over what is still held, and returns the sink's first failure.
  const Status& flush();

 private:
  void words(const void* data, std::size_t size, std::size_t word_size);

  Sink sink_;
  std::vector<std::uint8_t> held_;
  std::uint64_t size_ = 0;
  Status status_;
};

ByteWriter::Sink appending_to(std::vector<std::uint8_t>& bytes);

}  // namespace asterism
