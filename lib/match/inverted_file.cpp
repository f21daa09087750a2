#include "match/inverted_file.hpp"

#include <algorithm>

#include "core/ranking.hpp"

namespace asterism {
namespace {

/// A part is merged into the one before it unless that is this many times as large. More gives a query
/// fewer parts to look through, and has each entry copied more often.
constexpr std::size_t part_growth = 8;
/// A part this small costs less to merge again than to look through.
constexpr std::size_t smallest_kept_part = 16384;

/// Calls `visit(key, run)` for the entries of each part, in the order of keys, and then `done(key)`.
template <class Visit, class Done>
void for_each_cell(Span<const IndexPart> parts, int key_bits, const Visit& visit, const Done& done) {
  std::vector<std::uint32_t> ranks(parts.size());
  for (std::uint32_t block = 0; block < IndexPart::block_count(key_bits); ++block) {
    std::uint32_t used = 0;
    for (const IndexPart& part : parts) used |= part.blocks[block].used;
    for (; used != 0; used &= used - 1) {
      const std::uint32_t key = block * 32 + std::uint32_t(kernels::lowest_bit(used));
      for (std::size_t i = 0; i < parts.size(); ++i) {
        if (!parts[i].has(key)) continue;
        visit(key, parts[i].ranked(ranks[i], ranks[i] + 1));
        ++ranks[i];
      }
      done(key);
    }
  }
}

std::size_t entries_in(Span<const IndexPart> parts) {
  std::size_t entries = 0;
  for (const IndexPart& part : parts) entries += part.ids.size();
  return entries;
}

IndexPart joined_parts(Span<const IndexPart> parts, int key_bits) {
  IndexPartBuilder builder(key_bits, entries_in(parts));
  const auto copy = [&](std::uint32_t key, const PostingRun& run) {
    for (std::uint32_t i = 0; i < run.size; ++i) builder.add(key, run.signatures[i], run.ids[i]);
  };
  for_each_cell(parts, key_bits, copy, [](std::uint32_t) {});
  return builder.finish();
}

/// `views` get successive slots.
IndexPart part_of_views(std::uint32_t slot, Span<const Span<const Posting>> views, int key_bits) {
  std::vector<float> earliness;
  std::vector<std::uint32_t> ids;
  for (std::uint32_t view = 0; view < views.size(); ++view) {
    for (std::uint32_t feature = 0; feature < views[view].size(); ++feature) {
      earliness.push_back(float((1U << key_bits) - views[view][feature].key));
      ids.push_back(view << InvertedFile::feature_bits | feature);
    }
  }
  IndexPartBuilder builder(key_bits, ids.size());
  for (const std::uint32_t entry : rank_descending(earliness)) {
    const std::uint32_t id = ids[entry];
    const Posting& posting = views[id >> InvertedFile::feature_bits][InvertedFile::feature_of(id)];
    builder.add(posting.key, posting.signature, (slot << InvertedFile::feature_bits) + id);
  }
  return builder.finish();
}

}  // namespace

InvertedFile::InvertedFile(int key_bits, IndexPart part, std::uint32_t view_count)
    : key_bits_(key_bits), numbers_(view_count), view_count_(view_count), size_(part.ids.size()) {
  for (std::uint32_t slot = 0; slot < view_count; ++slot) numbers_[slot] = slot;
  if (size_ > 0) parts_.push_back(std::move(part));
}

InvertedFile::InvertedFile(int key_bits, Span<const Span<const Posting>> views)
    : InvertedFile(key_bits, part_of_views(0, views, key_bits), std::uint32_t(views.size())) {}

void InvertedFile::insert(std::uint32_t number, Span<const Posting> postings) {
  if (numbers_.size() == max_views) compact();
  // As signed numbers, `removed` is below all others.
  for (std::uint32_t& held : numbers_) held += std::int32_t(held) >= std::int32_t(number) ? 1 : 0;
  numbers_.push_back(number);
  ++view_count_;
  if (postings.empty()) return;

  size_ += postings.size();
  parts_.push_back(part_of_views(std::uint32_t(numbers_.size() - 1), {&postings, 1}, key_bits_));
  std::size_t first = parts_.size() - 1, entries = postings.size();
  for (; first > 0 &&
         parts_[first - 1].ids.size() / part_growth < std::max(entries, smallest_kept_part / part_growth);
       --first) {
    entries += parts_[first - 1].ids.size();
  }
  if (first + 1 == parts_.size()) return;
  parts_[first] =
      joined_parts(Span<const IndexPart>(parts_).subspan(first, parts_.size() - first), key_bits_);
  while (parts_.size() > first + 1) parts_.pop_back();
}

void InvertedFile::erase(std::uint32_t first, std::uint32_t count, std::size_t entries) {
  for (std::uint32_t& held : numbers_) {
    if (held != removed && held >= first) held = held < first + count ? removed : held - count;
  }
  view_count_ -= count;
  size_ -= std::min(entries, size_);
  // Only after so many removals that each pays for a few entries.
  if (entries_in(parts_) - size_ > size_ / 4 || numbers_.size() - view_count_ > view_count_ / 4) compact();
}

void InvertedFile::compact() { *this = InvertedFile(key_bits_, compacted(), view_count_); }

IndexPart InvertedFile::compacted() const {
  std::size_t live = 0;
  for (const IndexPart& part : parts_) {
    for (const std::uint32_t id : part.ids) live += view_of(id) != removed ? 1 : 0;
  }
  IndexPartBuilder builder(key_bits_, live);
  std::vector<std::uint64_t> order, signatures;
  const auto gather = [&](std::uint32_t, const PostingRun& run) {
    for (std::uint32_t i = 0; i < run.size; ++i) {
      const std::uint32_t view = view_of(run.ids[i]);
      if (view == removed) continue;
      order.push_back(std::uint64_t{view << feature_bits | feature_of(run.ids[i])} << 32 | order.size());
      signatures.push_back(run.signatures[i]);
    }
  };
  for_each_cell(parts_, key_bits_, gather, [&](std::uint32_t key) {
    if (!std::is_sorted(order.begin(), order.end())) std::sort(order.begin(), order.end());
    for (const std::uint64_t entry : order) {
      builder.add(key, signatures[static_cast<std::uint32_t>(entry)],
                  static_cast<std::uint32_t>(entry >> 32));
    }
    order.clear();
    signatures.clear();
  });
  return builder.finish();
}

}  // namespace asterism
