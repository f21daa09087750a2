#pragma once

#include <cstdint>
#include <vector>

#include "asterism/span.hpp"

namespace asterism {

/// A feature's entry in the index: the cell it falls in, and bits that tell it from its cell mates.
struct Posting {
  std::uint32_t key = 0;
  std::uint64_t signature = 0;
};

/// Entries that lie side by side in memory. Their order depends on history; nothing may rely on it.
struct PostingRun {
  const std::uint64_t* signatures = nullptr;
  const std::uint32_t* ids = nullptr;
  std::uint32_t size = 0;
};

/// Features by key, for every method that searches through an index.
class InvertedFile {
 public:
  static constexpr std::uint32_t removed = ~std::uint32_t{0};
  static constexpr int feature_bits = 12;

  /// The number of features in the views that are held now.
  std::size_t size() const;
  /// Entries lie in a few separately sorted parts; in one after opening a file.
  std::size_t part_count() const;
  /// The entries of one part with keys from `first_key` up to `end_key`, those of removed views included.
  PostingRun run(std::size_t part, std::uint32_t first_key, std::uint32_t end_key) const;
  /// Whether `view_of` can return `removed`.
  bool has_removed() const;
  /// An entry's view number, or `removed`.
  std::uint32_t view_of(std::uint32_t id) const;
  static std::uint32_t feature_of(std::uint32_t id) { return id & ((1U << feature_bits) - 1); }
};

}  // namespace asterism
