#include "recognize/checksum.hpp"

#include <algorithm>

namespace asterism {

Checksum::Checksum(Simd simd) : kernels_(&kernels::checksum_kernels(simd)), state_(), held_() {
  for (std::uint32_t lane = 0; lane < kernels::checksum_lanes; ++lane) state_[lane] = lane + 1;
}

void Checksum::add(Bytes bytes) {
  constexpr std::size_t stripe = kernels::stripe_bytes;
  while (!bytes.empty()) {
    const auto held = std::size_t(size_ % stripe);
    std::size_t taken = bytes.size() / stripe * stripe;
    if (held == 0 && taken > 0) {
      kernels_->mix_stripes(bytes.data(), taken / stripe, state_);
    } else {
      taken = std::min(bytes.size(), stripe - held);
      std::copy_n(bytes.data(), taken, held_ + held);
      if (held + taken == stripe) kernels_->mix_stripes(held_, 1, state_);
    }
    size_ += taken;
    bytes = bytes.subspan(taken, bytes.size() - taken);
  }
}

std::uint64_t Checksum::value() const {
  Checksum last = *this;
  std::fill(last.held_ + size_ % kernels::stripe_bytes, last.held_ + kernels::stripe_bytes, std::uint8_t{0});
  kernels_->mix_stripes(last.held_, 1, last.state_);
  std::uint64_t hash = size_;
  for (const std::uint32_t lane : last.state_) {
    hash = (hash ^ lane) * 0x9E3779B97F4A7C15U;
    hash ^= hash >> 32;
  }
  return hash;
}

std::uint64_t checksum_of(Bytes bytes) {
  Checksum checksum;
  checksum.add(bytes);
  return checksum.value();
}

std::uint64_t hash_of_written(const std::function<void(ByteWriter&)>& write) {
  Checksum checksum;
  ByteWriter out([&](Bytes piece) {
    checksum.add(piece);
    return Status();
  });
  write(out);
  out.flush();
  return checksum.value();
}

}  // namespace asterism
