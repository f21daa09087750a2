#pragma once

#include <cstdint>
#include <vector>

#include "asterism/span.hpp"
#include "core/bytes.hpp"
#include "kernels/target.hpp"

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

/// Which of 32 successive keys have entries, and how many lower keys do.
struct KeyBlock {
  std::uint32_t used = 0, rank = 0;
};

/// Entries sorted by key. An unused key costs two bits. It never changes, and may lie in a database file.
struct IndexPart {
  Span<const KeyBlock> blocks;
  /// Where the entries of each used key start, and then where they all end.
  Span<const std::uint32_t> starts;
  Span<const std::uint64_t> signatures;
  Span<const std::uint32_t> ids;
  Owner owner;

  /// Enough to rank the key after the last, too.
  static std::uint32_t block_count(int key_bits) { return (1U << key_bits) / 32 + 1; }

  static std::uint32_t count_used(std::uint32_t bits) {
    bits -= bits >> 1 & 0x55555555U;
    bits = (bits & 0x33333333U) + (bits >> 2 & 0x33333333U);
    return ((bits + (bits >> 4)) & 0x0F0F0F0FU) * 0x01010101U >> 24;
  }

  bool has(std::uint32_t key) const { return (blocks[key / 32].used >> key % 32 & 1) != 0; }
  /// How many used keys are below `key`.
  std::uint32_t rank(std::uint32_t key) const {
    return blocks[key / 32].rank + count_used(blocks[key / 32].used & ((1U << key % 32) - 1));
  }
  /// The entries of the used keys with these ranks.
  PostingRun ranked(std::uint32_t first, std::uint32_t end) const {
    return {signatures.data() + starts[first], ids.data() + starts[first], starts[end] - starts[first]};
  }
  /// Has no branch to mispredict.
  PostingRun cell(std::uint32_t key) const {
    const std::uint32_t first = rank(key);
    return ranked(first, first + (has(key) ? 1 : 0));
  }
  PostingRun run(std::uint32_t first_key, std::uint32_t end_key) const {
    return end_key == first_key + 1 ? cell(first_key) : ranked(rank(first_key), rank(end_key));
  }

  /// A lookup reads the key's block and then its start. Each can be asked for ahead, in that order.
  void prefetch_block(std::uint32_t key) const { kernels::prefetch(&blocks[key / 32]); }
  void prefetch_start(std::uint32_t key) const { kernels::prefetch(&starts[rank(key)]); }

  /// Whether the blocks and starts agree, so that every lookup stays within the entries.
  bool is_consistent(int key_bits) const;
};

/// Takes entries in the order of their keys.
class IndexPartBuilder {
 public:
  IndexPartBuilder(int key_bits, std::size_t most_entries);

  void add(std::uint32_t key, std::uint64_t signature, std::uint32_t id) {
    std::uint32_t& used = arrays_->blocks[key / 32].used;
    used_keys_ += ~used >> key % 32 & 1;
    used |= 1U << key % 32;
    arrays_->signatures[size_] = signature;
    arrays_->ids[size_] = id;
    arrays_->starts[used_keys_] = ++size_;
  }

  IndexPart finish();

 private:
  struct Arrays {
    std::vector<KeyBlock> blocks;
    std::vector<std::uint32_t> starts, ids;
    std::vector<std::uint64_t> signatures;
  };

  std::shared_ptr<Arrays> arrays_;
  std::uint32_t size_ = 0, used_keys_ = 0;
};

}  // namespace asterism
