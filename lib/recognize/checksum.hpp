#pragma once

#include <cstdint>

#include "asterism/span.hpp"
#include "core/bytes.hpp"
#include "kernels/checksum.hpp"

namespace asterism {

/// A 64-bit hash of bytes, however they are cut into pieces. Any change within one aligned 32-bit word
/// changes it for certain. It guards against accidents, not against forgery.
class Checksum {
 public:
  explicit Checksum(Simd simd = Simd::avx512);

  void add(Bytes bytes);
  std::uint64_t value() const;

 private:
  const kernels::ChecksumKernels* kernels_;
  std::uint32_t state_[kernels::checksum_lanes];
  std::uint8_t held_[kernels::stripe_bytes];
  std::uint64_t size_ = 0;
};

std::uint64_t checksum_of(Bytes bytes);
std::uint64_t hash_of_written(const std::function<void(ByteWriter&)>& write);

}  // namespace asterism
