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
        probes_(lanes() * kernels::near_cells) {}

  std::size_t lanes() const { return std::size_t(kernels_.lanes); }

  void search(const Features& query, std::size_t first, std::size_t count,
              std::vector<Neighbour>& neighbours) {
    quantiser_.probe(query.descriptor(first), static_cast<int>(count), kernels_, probes_.data());
    std::size_t run_ends[kernels::max_lanes + 1] = {}, found_ends[kernels::max_lanes + 1] = {};
    runs_.clear();
    found_ids_.clear();
    for (std::size_t i = 0; i < count; ++i) {
      look_up(&probes_[i * kernels::near_cells]);
      run_ends[i + 1] = runs_.size();
    }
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

  void look_up(const CellQuantiser::Probe* probes) {
    std::size_t entries = 0;
    for (int rank = 0; rank < 32 && entries < 3000U; ++rank) {
      const Posting& posting = probes[rank].posting;
      for (std::size_t part = 0; part < index_.part_count(); ++part) {
        const PostingRun run = index_.run(part, posting.key, posting.key + 1);
        if (run.size == 0) continue;
        for (std::uint32_t i = 0; i < std::min<std::uint32_t>(run.size, 64U); i += 8)
          kernels::prefetch(run.signatures + i);
        runs_.push_back(
            {run, posting.signature, std::min<int>((probes[rank].distance - probes[0].distance) / 8000, 60)});
        entries += filtered_ ? std::size_t(std::count_if(run.ids, run.ids + run.size,
                                                         [&](std::uint32_t id) { return counts(id); }))
                             : run.size;
      }
    }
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
    const std::size_t kept = kernels_.lowest_scores(scores_.data(), total, 24, places_.data());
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
    for (std::size_t i = 0; i < found_ids_.size(); ++i) {
      descriptors_[i] =
          views_[index_.view_of(*found_ids_[i])]->descriptor(InvertedFile::feature_of(*found_ids_[i]));
      kernels::prefetch(descriptors_[i]);
      kernels::prefetch(descriptors_[i] + kernels::joint_size - 1);
    }
  }

  void weigh(const Features& query, std::size_t feature, float to_cell, std::size_t first, std::size_t end,
             std::vector<Neighbour>& neighbours) {
    const std::uint8_t* own = query.descriptor(feature);
    kernels_.distances(own, descriptors_.data() + first, end - first, distances_.data() + first);
    const float unit = math::square(shape_length);
    keys_.clear();
    for (std::size_t i = first; i < end; ++i) {
      const float distance = unit * joint_distance(distances_[i], own, descriptors_[i]);
      keys_.push_back(std::uint64_t(distance) << 40 |
                      std::uint64_t{index_.view_of(*found_ids_[i])} << InvertedFile::feature_bits |
                      InvertedFile::feature_of(*found_ids_[i]));
    }
    std::sort(keys_.begin(), keys_.end());
    const auto distance_at = [&](std::size_t rank) { return float(keys_[rank] >> 40) / unit; };
    const std::size_t wanted = 10;
    // The first neighbour left out shows how close chance comes. That depends on what is enrolled: too far
    // with one view, too near with many alike. So it is bounded by the distance to the cell's centre, which
    // does not.
    const float rarity = to_cell / unit;
    const float loosest = std::min(1.1f, 0.1f + 1.5f * rarity);
    const float reference =
        std::min(loosest, std::max(keys_.size() > wanted ? distance_at(wanted) : loosest, 0.7f * rarity));
    const float gain = 2 * rarity * (is_duplet(own) ? 0.8f : 1);
    for (std::size_t rank = 0; rank < std::min(wanted, keys_.size()); ++rank) {
      const float gap = reference - distance_at(rank);
      if (gap <= 0) break;
      const auto id = static_cast<std::uint32_t>(keys_[rank]);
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
