// A batch of features goes through each step together, so that what one step asks memory for has
// arrived when the next step reads it.
#include "match/cell_search.hpp"

#include <algorithm>

#include "core/math.hpp"
#include "core/parallel.hpp"
#include "features/joint_descriptor.hpp"
#include "kernels/patches.hpp"
#include "kernels/target.hpp"

namespace asterism {
namespace {

/// For each query feature: the index entries read, those whose descriptors are compared, and those kept.
constexpr std::size_t entries_read = 5000, shortlist_size = 28, kept_neighbours = 10;
/// A cell this much further away, in squared distance, counts as one more differing bit of a signature.
constexpr int distance_per_bit = 8000;

/// The squared distance of two joint descriptors, where unrelated ones are about 2 apart. Colour can add
/// only so much, so that another light does not hide a match, and a missing colour counts as a fair one.
float joint_distance(const kernels::JointDistance& parts, const std::uint8_t* a, const std::uint8_t* b) {
  const bool coloured = has_colour(a) && has_colour(b);
  const float colour = coloured ? float(parts.colour) : 600.f;
  return float(parts.shape) * (1 / (shape_length * shape_length)) + 0.4f * colour / (colour + 2000.f);
}

struct ProbedRun {
  PostingRun run;
  std::uint64_t signature;
  int base_score;
};

class CellSearch {
 public:
  CellSearch(const CellQuantiser& quantiser, const InvertedFile& index, Views views, Bytes wanted, Simd simd)
      : quantiser_(quantiser),
        index_(index),
        views_(views),
        wanted_(wanted),
        kernels_(kernels::cells_kernels(simd)),
        filtered_(index.has_removed() || !wanted.empty()),
        probes_(lanes() * kernels::near_cells),
        runs_(probes_.size() * index.part_count()) {}

  std::size_t lanes() const { return std::size_t(kernels_.lanes); }

  void search(const Features& query, std::size_t first, std::size_t count,
              std::vector<Neighbour>& neighbours) {
    quantiser_.probe(query.descriptor(first), static_cast<int>(count), kernels_, probes_.data());
    std::size_t run_ends[kernels::max_lanes + 1] = {}, found_ends[kernels::max_lanes + 1] = {};
    found_ids_.clear();
    for (std::size_t part = 0; part < index_.part_count(); ++part) {
      for (std::size_t i = 0; i < count * kernels::near_cells; ++i)
        index_.part(part).prefetch_start(probes_[i].posting.key);
    }
    for (std::size_t i = 0; i < count; ++i)
      run_ends[i + 1] =
          std::size_t(look_up(&probes_[i * kernels::near_cells], runs_.data() + run_ends[i]) - runs_.data());
    for (std::size_t i = 0; i < count; ++i) {
      shortlist(Span<const ProbedRun>(runs_).subspan(run_ends[i], run_ends[i + 1] - run_ends[i]));
      found_ends[i + 1] = found_ids_.size();
    }
    locate_descriptors();
    for (std::size_t i = 0; i < count; ++i)
      weigh(query, first + i, float(probes_[i * kernels::near_cells].distance), found_ends[i],
            found_ends[i + 1], neighbours);
  }

 private:
  bool counts(std::uint32_t id) const {
    const std::uint32_t view = index_.view_of(id);
    return view != InvertedFile::removed && (wanted_.empty() || wanted_[view] != 0);
  }

  /// Writes runs from `out` on, and returns their end.
  ProbedRun* look_up(const CellQuantiser::Probe* probes, ProbedRun* out) const {
    std::size_t entries = 0;
    for (int rank = 0; rank < kernels::near_cells && entries < entries_read; ++rank) {
      const Posting& posting = probes[rank].posting;
      const int base_score =
          std::min<int>((probes[rank].distance - probes[0].distance) / distance_per_bit, 60);
      for (std::size_t part = 0; part < index_.part_count(); ++part) {
        const PostingRun run = index_.part(part).cell(posting.key);
        kernels::prefetch(run.signatures);
        for (std::uint32_t i = 16; i < std::min<std::uint32_t>(run.size, 64); i += 8)
          kernels::prefetch(run.signatures + i);
        kernels::prefetch(run.signatures + 8);
        *out = {run, posting.signature, base_score};
        out += run.size != 0 ? 1 : 0;
        entries += filtered_ ? std::size_t(std::count_if(run.ids, run.ids + run.size,
                                                         [&](std::uint32_t id) { return counts(id); }))
                             : run.size;
      }
    }
    return out;
  }

  /// Keeps the entries with the closest signatures, and all that tie with them, since their order is history.
  void shortlist(Span<const ProbedRun> runs) {
    std::size_t total = 0;
    for (const ProbedRun& probed : runs) total += probed.run.size;
    if (scores_.size() < total + 32) {
      scores_.resize(2 * total + 32);
      places_.resize(scores_.size());
    }
    std::int16_t* scores = scores_.data();
    for (const ProbedRun& probed : runs) {
      kernels_.score_signatures(probed.run.signatures, probed.run.size, probed.signature, probed.base_score,
                                scores);
      for (std::size_t i = 0; filtered_ && i < probed.run.size; ++i) {
        if (!counts(probed.run.ids[i])) scores[i] = INT16_MAX;
      }
      scores += probed.run.size;
    }
    const std::size_t kept = kernels_.lowest_scores(scores_.data(), total, shortlist_size, places_.data());
    const ProbedRun* probed = runs.data();
    for (std::size_t i = 0, start = 0; i < kept; ++i) {
      for (; places_[i] >= start + probed->run.size; ++probed) start += probed->run.size;
      found_ids_.push_back(probed->run.ids + (places_[i] - start));
      kernels::prefetch(found_ids_.back());
    }
  }

  void locate_descriptors() {
    descriptors_.resize(found_ids_.size());
    distances_.resize(found_ids_.size());
    features_.resize(found_ids_.size());
    for (std::size_t i = 0; i < found_ids_.size(); ++i) {
      const std::uint32_t view = index_.view_of(*found_ids_[i]),
                          feature = InvertedFile::feature_of(*found_ids_[i]);
      features_[i] = view << InvertedFile::feature_bits | feature;
      descriptors_[i] = views_[view]->descriptor(feature);
      kernels::prefetch(descriptors_[i]);
      kernels::prefetch(descriptors_[i] + kernels::joint_size - 1);
    }
  }

  void weigh(const Features& query, std::size_t feature, float to_cell, std::size_t first, std::size_t end,
             std::vector<Neighbour>& neighbours) {
    const std::uint8_t* own = query.descriptor(feature);
    kernels_.distances(own, descriptors_.data() + first, end - first, distances_.data() + first);
    // The first neighbour left out shows how close chance comes. That depends on what is enrolled: too far
    // with one view, too near with many alike. So it is bounded by the distance to the cell's centre, which
    // does not.
    const float unit = math::square(shape_length), rarity = to_cell / unit;
    const float loosest = std::min(1.1f, 0.1f + 1.5f * rarity), tightest = 0.7f * rarity;

    // Nearest first, by comparisons that have no branch to mispredict. A key is a distance and a feature.
    std::uint64_t nearest[kept_neighbours + 1];
    std::fill(std::begin(nearest), std::end(nearest), std::uint64_t(unit * loosest) << 40);
    keys_.resize(end - first);
    std::size_t count = 0;
    for (std::size_t i = first; i < end; ++i) {
      keys_[count] = std::uint64_t(std::int32_t(unit * joint_distance(distances_[i], own, descriptors_[i])))
                         << 40 |
                     features_[i];
      count += keys_[count] < nearest[0] ? 1 : 0;
    }
    for (std::uint64_t key : Span<const std::uint64_t>(keys_.data(), count)) {
      for (std::uint64_t& held : nearest) {
        const std::uint64_t lower = held < key ? held : key;
        key ^= held ^ lower;
        held = lower;
      }
    }
    const auto distance_at = [&](std::size_t rank) {
      return float(std::int32_t(nearest[rank] >> 40)) / unit;
    };
    const float reference = std::max(distance_at(kept_neighbours), std::min(tightest, loosest));
    const float gain = 2 * rarity * (is_duplet(own) ? 0.8f : 1);
    for (std::size_t rank = 0; rank < std::min(kept_neighbours, count); ++rank) {
      const float gap = reference - distance_at(rank);
      if (gap <= 0) break;
      const auto id = static_cast<std::uint32_t>(nearest[rank]);
      neighbours.push_back({static_cast<std::uint32_t>(feature), id >> InvertedFile::feature_bits,
                            InvertedFile::feature_of(id), gap * gain});
    }
  }

  const CellQuantiser& quantiser_;
  const InvertedFile& index_;
  Views views_;
  Bytes wanted_;
  const kernels::CellKernels& kernels_;
  bool filtered_;

  std::vector<CellQuantiser::Probe> probes_;
  std::vector<ProbedRun> runs_;
  std::vector<std::int16_t> scores_;
  std::vector<std::uint32_t> places_;
  std::vector<const std::uint32_t*> found_ids_;
  std::vector<std::uint32_t> features_;  ///< Like ids, but with view numbers for slots.
  std::vector<const std::uint8_t*> descriptors_;
  std::vector<kernels::JointDistance> distances_;
  std::vector<std::uint64_t> keys_;
};

}  // namespace

std::vector<Neighbour> search_cells(const Features& query, const CellQuantiser& quantiser,
                                    const InvertedFile& index, Views views, Bytes wanted,
                                    const Runtime& runtime) {
  return parallel_collect<Neighbour>(runtime, query.frames.size(), 64,
                                     [&](std::size_t first, std::size_t end, std::vector<Neighbour>& found) {
                                       CellSearch search(quantiser, index, views, wanted, runtime.simd);
                                       for (; first < end; first += search.lanes())
                                         search.search(query, first, std::min(search.lanes(), end - first),
                                                       found);
                                     });
}

}  // namespace asterism
