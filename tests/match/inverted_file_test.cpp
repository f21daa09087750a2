#include "match/inverted_file.hpp"

#include <algorithm>
#include <tuple>

#include "core/random.hpp"
#include "doctest/doctest.h"

using namespace asterism;

namespace {

using Model = std::vector<std::vector<Posting>>;
using Entry = std::tuple<std::uint32_t, std::uint32_t, std::uint64_t>;

std::vector<Posting> random_postings(Random& random, std::size_t count, int key_bits) {
  std::vector<Posting> postings(count);
  for (Posting& posting : postings) posting = {random.below(1U << key_bits), random.next()};
  return postings;
}

std::vector<Entry> entries_by_scan(const Model& model, std::uint32_t first, std::uint32_t end) {
  std::vector<Entry> entries;
  for (std::uint32_t view = 0; view < model.size(); ++view) {
    for (std::uint32_t feature = 0; feature < model[view].size(); ++feature) {
      const Posting& posting = model[view][feature];
      if (posting.key >= first && posting.key < end) entries.emplace_back(view, feature, posting.signature);
    }
  }
  return entries;
}

std::vector<Entry> entries_by_index(const InvertedFile& index, std::uint32_t first, std::uint32_t end) {
  std::vector<Entry> entries;
  for (std::size_t part = 0; part < index.part_count(); ++part) {
    const PostingRun run = index.run(part, first, end);
    for (std::uint32_t i = 0; i < run.size; ++i) {
      const std::uint32_t view = index.view_of(run.ids[i]);
      if (view == InvertedFile::removed && index.has_removed()) continue;
      entries.emplace_back(view, InvertedFile::feature_of(run.ids[i]), run.signatures[i]);
    }
  }
  std::sort(entries.begin(), entries.end());
  return entries;
}

template <class T>
bool same_items(Span<const T> a, Span<const T> b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end());
}

}  // namespace

TEST_CASE("after any changes, the inverted file gives what a scan of its views gives") {
  for (const int key_bits : {3, 11, InvertedFile::max_key_bits}) {
    CAPTURE(key_bits);
    Random random(key_bits);
    InvertedFile index(key_bits);
    Model model;
    std::size_t size = 0, most_parts = 0;
    for (int step = 0; step < 60; ++step) {
      const std::uint32_t place = random.below(std::uint32_t(model.size()) + 1);
      if (place + 2 < model.size() && random.below(5) == 0) {
        const std::size_t entries = model[place].size() + model[place + 1].size();
        index.erase(place, 2, entries);
        model.erase(model.begin() + place, model.begin() + place + 2);
        size -= entries;
      } else {
        model.insert(model.begin() + place,
                     random_postings(random, step % 9 == 0 ? 0 : random.below(2000), key_bits));
        index.insert(place, model[place]);
        size += model[place].size();
      }
      most_parts = std::max(most_parts, index.part_count());
      const std::uint32_t keys = 1U << key_bits, key = random.below(keys);
      const std::uint32_t end = std::min(keys, key + random.below(keys / 64 + 2));
      REQUIRE(index.size() == size);
      REQUIRE(entries_by_index(index, key, key + 1) == entries_by_scan(model, key, key + 1));
      REQUIRE(entries_by_index(index, key, end) == entries_by_scan(model, key, end));
    }
    CHECK(most_parts > 1);
    CHECK(entries_by_index(index, 0, 1U << key_bits) == entries_by_scan(model, 0, 1U << key_bits));

    InvertedFile fresh(key_bits);
    for (std::uint32_t view = 0; view < model.size(); ++view) fresh.insert(view, model[view]);
    const IndexPart changed = index.compacted(), direct = fresh.compacted();
    CHECK(changed.is_consistent(key_bits));
    CHECK(same_items(changed.starts, direct.starts));
    CHECK(same_items(changed.ids, direct.ids));
    CHECK(same_items(changed.signatures, direct.signatures));
  }
}

TEST_CASE("the inverted file keeps few parts, and one change leaves the largest alone") {
  Random random(1);
  InvertedFile index(10);
  for (std::uint32_t view = 0; view < 400; ++view) {
    index.insert(view / 2, random_postings(random, 800, 10));
    REQUIRE(index.part_count() <= 3);
  }
  index = InvertedFile(10, index.compacted(), 400);
  const InvertedFile copy = index;
  index.insert(7, random_postings(random, 800, 10));
  index.erase(100, 1, 800);
  CHECK(index.part(0).ids.data() == copy.part(0).ids.data());
  CHECK(!copy.has_removed());

  index.erase(0, 400, 400 * 800);
  CHECK(index.part_count() == 0);
}
