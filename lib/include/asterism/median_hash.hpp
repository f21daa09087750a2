// Scalar quantisation and the median-bit hash (the reference-point paper, eqs. 1 and 2), with multi-probe.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "asterism/span.hpp"

namespace asterism {

/// Two bits for each of a descriptor's first 32 values, which are all that it reads. The upper bit says
/// whether the value reaches the median, and the hash is made of those bits.
class MedianHash {
 public:
  static constexpr std::size_t dimensions = 32;
  /// The three quartiles of each dimension, rising.
  using Quartiles = std::array<std::uint8_t, 3 * dimensions>;

  explicit MedianHash(const Quartiles& quartiles) : quartiles_(quartiles) {}
  /// The quartiles of descriptors that are each `descriptor_size` bytes, at least 32.
  static Quartiles train(Bytes descriptors, std::size_t descriptor_size);

  /// From 0 to 3.
  int level(const std::uint8_t* descriptor, std::size_t dimension) const;
  /// All the levels. The upper half holds their upper bits, the first dimension highest, and the lower
  /// half says which are 0 or 3.
  std::uint64_t code(const std::uint8_t* descriptor) const;
  /// The hash of a code by its first `bits` dimensions, from 1 to 32. Fewer bits give a prefix of it.
  static std::uint32_t bucket(std::uint64_t code, int bits) { return std::uint32_t(code >> (64 - bits)); }

  struct Probe {
    std::uint32_t bucket;
    std::uint32_t cost;  ///< The squared distance from the descriptor to the bucket.
  };
  /// Fills `probes` with the `count` nearest buckets, nearest first: its own, then those across the
  /// medians that it lies closest to. Reuses their memory.
  void probe(const std::uint8_t* descriptor, int bits, std::size_t count, std::vector<Probe>& probes) const;

 private:
  Quartiles quartiles_;
};

}  // namespace asterism
