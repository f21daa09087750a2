#include "match/hash_search.hpp"

#include <algorithm>

#include "core/parallel.hpp"
#include "kernels/cells.hpp"
#include "kernels/levels.hpp"
#include "kernels/target.hpp"

namespace asterism {
namespace {

class HashSearch {
 public:
  HashSearch(const MedianHash& hash, const HashPlan& plan, const InvertedFile& index, Views views,
             Bytes wanted, Simd simd)
      : hash_(hash),
        plan_(plan),
        index_(index),
        views_(views),
        wanted_(wanted),
        kernels_(kernels::levels_kernels(simd)),
        cell_kernels_(kernels::cells_kernels(simd)),
        filtered_(index.has_removed() || !wanted.empty()) {}

  void find(Bytes descriptor, Span<Nearby> nearest) {
    look_up(descriptor.data());
    shortlist(hash_.code(descriptor.data()));
    compare(descriptor, nearest);
  }

 private:
  bool counts(std::uint32_t id) const {
    const std::uint32_t view = index_.view_of(id);
    return view != InvertedFile::removed && (wanted_.empty() || wanted_[view] != 0);
  }

  void look_up(const std::uint8_t* descriptor) {
    hash_.probe(descriptor, plan_.bits, plan_.probes, probes_);
    runs_.clear();
    const int spare_bits = hash_key_bits - plan_.bits;
    for (std::size_t part = 0; part < index_.part_count(); ++part) {
      for (const MedianHash::Probe& probe : probes_)
        index_.part(part).prefetch_start(probe.bucket << spare_bits);
    }
    for (const MedianHash::Probe& probe : probes_) {
      const std::size_t before = runs_.size();
      std::size_t chain = 0;
      for (std::size_t part = 0; part < index_.part_count(); ++part) {
        const PostingRun run = index_.run(part, probe.bucket << spare_bits, (probe.bucket + 1) << spare_bits);
        if (run.size == 0) continue;
        kernels::prefetch(run.signatures);
        runs_.push_back(run);
        chain += run.size;
        for (std::size_t i = 0; filtered_ && i < run.size; ++i) chain -= counts(run.ids[i]) ? 0 : 1;
      }
      // The descriptor's own bucket has its best matches, so many views of one thing must not close it.
      if (chain > plan_.chain_limit && probe.cost > 0) runs_.resize(before);
    }
  }

  /// Keeps all that tie with the last, since the order of entries is history.
  void shortlist(std::uint64_t code) {
    std::size_t total = 0;
    for (const PostingRun& run : runs_) total += run.size;
    distances_.resize(std::max(distances_.size(), total + 32));
    places_.resize(distances_.size());
    std::int16_t* distances = distances_.data();
    for (std::size_t i = 0; i < runs_.size(); ++i) {
      const PostingRun &run = runs_[i], &later = runs_[std::min(i + 6, runs_.size() - 1)];
      for (std::size_t k = 8; k < std::min<std::size_t>(later.size, 64); k += 8)
        kernels::prefetch(later.signatures + k);
      kernels_.distances(run.signatures, run.size, code, distances);
      for (std::size_t k = 0; filtered_ && k < run.size; ++k) {
        if (!counts(run.ids[k])) distances[k] = INT16_MAX;
      }
      distances += run.size;
    }
    candidates_.resize(
        cell_kernels_.lowest_scores(distances_.data(), total, plan_.shortlist, places_.data()));
    const PostingRun* run = runs_.data();
    for (std::size_t i = 0, start = 0; i < candidates_.size(); ++i) {
      for (; places_[i] >= start + run->size; ++run) start += run->size;
      candidates_[i] = run->ids + (places_[i] - start);
      kernels::prefetch(candidates_[i]);
    }
  }

  void compare(Bytes own, Span<Nearby> nearest) {
    stored_.clear();
    for (const std::uint32_t* id : candidates_) {
      stored_.push_back(views_[index_.view_of(*id)]->descriptor(InvertedFile::feature_of(*id)));
      kernels::prefetch(stored_.back());
      kernels::prefetch(stored_.back() + own.size() - 1);
    }
    constexpr int id_bits = 40;
    keys_.clear();
    for (std::size_t i = 0; i < stored_.size(); ++i) {
      const std::uint32_t id = *candidates_[i];
      keys_.push_back(
          std::uint64_t{kernels_.squared_distance(own.data(), stored_[i], own.size())} << id_bits |
          std::uint64_t{index_.view_of(id)} << InvertedFile::feature_bits | InvertedFile::feature_of(id));
    }
    std::sort(keys_.begin(), keys_.end());
    for (std::size_t rank = 0; rank < std::min(nearest.size(), keys_.size()); ++rank) {
      const std::uint64_t id = keys_[rank] % (std::uint64_t{1} << id_bits);
      nearest[rank] = {std::uint32_t(keys_[rank] >> id_bits), std::uint32_t(id >> InvertedFile::feature_bits),
                       InvertedFile::feature_of(std::uint32_t(id))};
    }
  }

  const MedianHash& hash_;
  HashPlan plan_;
  const InvertedFile& index_;
  Views views_;
  Bytes wanted_;
  const kernels::LevelKernels& kernels_;
  const kernels::CellKernels& cell_kernels_;
  bool filtered_;

  std::vector<MedianHash::Probe> probes_;
  std::vector<PostingRun> runs_;
  std::vector<std::int16_t> distances_;
  std::vector<std::uint32_t> places_;
  std::vector<const std::uint32_t*> candidates_;
  std::vector<const std::uint8_t*> stored_;
  std::vector<std::uint64_t> keys_;
};

}  // namespace

std::vector<Posting> hash_postings(const MedianHash& hash, Bytes descriptors, std::size_t descriptor_size) {
  std::vector<Posting> postings(descriptors.size() / descriptor_size);
  for (std::size_t i = 0; i < postings.size(); ++i) {
    const std::uint64_t code = hash.code(&descriptors[i * descriptor_size]);
    postings[i] = {MedianHash::bucket(code, hash_key_bits), code};
  }
  return postings;
}

HashPlan hash_plan_for(std::size_t feature_count) {
  constexpr std::size_t mean_chain = 32;
  int bits = 1;
  while (bits < hash_key_bits && feature_count >> bits > mean_chain) ++bits;
  return {bits, 32 * std::max(mean_chain, feature_count >> bits), 8 * std::size_t(bits), 64};
}

std::vector<Nearby> search_hash(const Features& query, std::size_t count, const MedianHash& hash,
                                const HashPlan& plan, const InvertedFile& index, Views views, Bytes wanted,
                                const Runtime& runtime) {
  std::vector<Nearby> nearest(query.frames.size() * count);
  parallel_ranges(runtime, query.frames.size(), 32, [&](std::size_t first, std::size_t end) {
    HashSearch search(hash, plan, index, views, wanted, runtime.simd);
    for (std::size_t i = first; i < end; ++i) {
      search.find({query.descriptor(i), query.descriptor_size}, {nearest.data() + i * count, count});
    }
  });
  return nearest;
}

}  // namespace asterism
