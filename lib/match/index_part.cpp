#include "match/index_part.hpp"

#include <algorithm>

namespace asterism {

bool IndexPart::is_consistent(int key_bits) const {
  if (blocks.size() != block_count(key_bits)) return false;
  std::uint32_t used_keys = 0;
  for (const KeyBlock& block : blocks) {
    if (block.rank != used_keys) return false;
    used_keys += count_used(block.used);
  }
  if (rank(1U << key_bits) != used_keys || starts.size() != used_keys + 1) return false;
  for (std::uint32_t i = 0; i < used_keys; ++i) {
    if (starts[i] >= starts[i + 1]) return false;
  }
  return starts[0] == 0 && starts[used_keys] == ids.size() && signatures.size() == ids.size();
}

IndexPartBuilder::IndexPartBuilder(int key_bits, std::size_t most_entries)
    : arrays_(std::make_shared<Arrays>()) {
  arrays_->blocks = std::vector<KeyBlock>(IndexPart::block_count(key_bits));
  arrays_->starts = std::vector<std::uint32_t>(std::min(most_entries, std::size_t{1} << key_bits) + 1);
  arrays_->ids = std::vector<std::uint32_t>(most_entries + overread_bytes / 4);
  arrays_->signatures = std::vector<std::uint64_t>(most_entries + overread_bytes / 8);
}

IndexPart IndexPartBuilder::finish() {
  Arrays& arrays = *arrays_;
  std::uint32_t rank = 0;
  for (KeyBlock& block : arrays.blocks) {
    block.rank = rank;
    rank += IndexPart::count_used(block.used);
  }
  return {arrays.blocks,
          {arrays.starts.data(), used_keys_ + 1},
          {arrays.signatures.data(), size_},
          {arrays.ids.data(), size_},
          std::move(arrays_)};
}

}  // namespace asterism
