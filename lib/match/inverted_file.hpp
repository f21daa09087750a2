#pragma once

#include <cstdint>
#include <vector>

#include "asterism/span.hpp"
#include "match/index_part.hpp"

namespace asterism {

/// Features by key, for every method that searches through an index.
///
/// An entry's id is its view's slot and its feature's number. A slot stays put while views come and go,
/// so a change renumbers one small table and leaves the entries alone. Copies share their parts. A change
/// that runs out of memory may be left half done: make it on a copy.
class InvertedFile {
 public:
  static constexpr std::uint32_t removed = ~std::uint32_t{0};
  static constexpr int feature_bits = 12;
  static constexpr int max_key_bits = 20;
  static constexpr std::uint32_t max_views = (1U << (32 - feature_bits)) - 1;

  explicit InvertedFile(int key_bits = 0) : key_bits_(key_bits) {}
  /// From the outcome of `compacted`.
  InvertedFile(int key_bits, IndexPart part, std::uint32_t view_count);
  /// From each view's postings.
  InvertedFile(int key_bits, Span<const Span<const Posting>> views);

  /// The number of features in the views that are held now.
  std::size_t size() const { return size_; }
  /// Entries lie in a few separately sorted parts; in one after opening a file.
  std::size_t part_count() const { return parts_.size(); }
  /// The entries of one part with keys from `first_key` up to `end_key`, those of removed views included.
  PostingRun run(std::size_t part, std::uint32_t first_key, std::uint32_t end_key) const {
    return parts_[part].run(first_key, end_key);
  }
  /// For lookups of single keys, and their prefetching.
  const IndexPart& part(std::size_t part) const { return parts_[part]; }
  /// Whether `view_of` can return `removed`.
  bool has_removed() const { return numbers_.size() != view_count_; }
  /// An entry's view number, or `removed`.
  std::uint32_t view_of(std::uint32_t id) const { return numbers_[id >> feature_bits]; }
  static std::uint32_t feature_of(std::uint32_t id) { return id & ((1U << feature_bits) - 1); }

  /// Adds view `number`, with a posting for each feature. Views from that number on move up by one.
  void insert(std::uint32_t number, Span<const Posting> postings);
  /// Removes `count` views from `first` on, which have `entries` postings in all. Later views move down.
  void erase(std::uint32_t first, std::uint32_t count, std::size_t entries);
  /// All entries in one part that shows no history: slots are view numbers, and each key's ids ascend.
  IndexPart compacted() const;

 private:
  void compact();

  int key_bits_;
  /// Each is several times as large as the next.
  std::vector<IndexPart> parts_;
  /// A view number, or `removed`, for each slot.
  std::vector<std::uint32_t> numbers_;
  std::uint32_t view_count_ = 0;
  std::size_t size_ = 0;
};

}  // namespace asterism
