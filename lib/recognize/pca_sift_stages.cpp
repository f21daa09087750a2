// The reference-point paper's method: PCA-SIFT at DoG keypoints, found through the median-bit hash.
#include <algorithm>
#include <cmath>

#include "asterism/pca_sift.hpp"
#include "core/math.hpp"
#include "core/rarely_run.hpp"
#include "features/on_mask.hpp"
#include "features/workspace.hpp"
#include "match/hash_search.hpp"
#include "recognize/pca_sift_training.hpp"
#include "recognize/stages.hpp"

namespace asterism {
namespace {

constexpr std::size_t pca_sift_table_size = PcaSift::packed_size + sizeof(MedianHash::Quartiles);
/// Up to here, comparing with every feature costs no more than the hash.
constexpr std::size_t most_scanned_features = 60000;
constexpr std::size_t pca_sift_neighbours = 10;
/// The paper's threshold, as a squared distance between descriptors of length 1.
constexpr float pca_sift_threshold = 0.8f;

std::vector<Frame> pca_sift_frames(const PictureView& picture, std::size_t count,
                                   const DatabaseOptions& options, ScaleSpace& space,
                                   const Runtime& runtime) {
  // A picture near the working size has enough keypoints as it is.
  const bool small = 2 * picture.luma.width * std::int64_t{picture.luma.height} <=
                     std::int64_t{options.working_size} * options.working_size;
  build_scale_space(picture.luma, space, {options.upsample && small, 0.8f}, runtime);
  keep_on_mask(space.keypoints, picture.mask);
  keep_best(space.keypoints, count);
  std::vector<Frame> frames = orient_keypoints(space, space.keypoints, runtime);
  frames.resize(std::min(frames.size(), count));
  return frames;
}

/// A neighbour counts by how much nearer it is than the first one left out, so that a feature which
/// resembles many says little.
std::vector<Neighbour> weigh_pca_sift_neighbours(const std::vector<Nearby>& nearest, std::size_t kept) {
  const auto distance = [](const Nearby& nearby) {
    return std::min(float(nearby.distance) / math::square(pca_sift_length), pca_sift_threshold);
  };
  std::vector<Neighbour> neighbours;
  for (std::uint32_t feature = 0; feature < nearest.size() / (pca_sift_neighbours + 1); ++feature) {
    const Nearby* own = &nearest[feature * (pca_sift_neighbours + 1)];
    for (std::size_t rank = 0; rank < kept && distance(own[rank]) < pca_sift_threshold; ++rank) {
      // Only the nearest in each view, so that a repeated pattern gives one match.
      if (std::any_of(own, own + rank, [&](const Nearby& nearer) { return nearer.set == own[rank].set; }))
        continue;
      const float gap = distance(own[pca_sift_neighbours]) - distance(own[rank]);
      neighbours.push_back({feature, own[rank].set, own[rank].index, gap + 0.01f});
    }
  }
  return neighbours;
}

class PcaSiftStages final : public Stages {
 public:
  PcaSiftStages(const DatabaseOptions& options, PcaSift describer, const MedianHash::Quartiles& quartiles)
      : options_(options), describer_(std::move(describer)), hash_(quartiles) {}

  std::size_t descriptor_size() const override { return pca_sift_size; }

  Features extract(const PictureView& picture, Purpose purpose, const Runtime& runtime) const override {
    ScaleSpace& space = runtime.workspace->buffers().space;
    // An object may fill only part of a query.
    const std::size_t count = std::size_t(options_.view_features) * (purpose == Purpose::query ? 2 : 1);
    Features features;
    features.frames = pca_sift_frames(picture, count, options_, space, runtime);
    features.descriptors = describer_.describe(space, features.frames, runtime);
    features.descriptor_size = pca_sift_size;
    return features;
  }

  int key_bits() const override { return hash_key_bits; }

  std::vector<Posting> postings(Bytes descriptors, const Runtime& /*runtime*/) const override {
    return hash_postings(hash_, descriptors, pca_sift_size);
  }

  std::vector<Neighbour> search(const Features& query, const Haystack& haystack, Verifier verifier,
                                const Runtime& runtime) const override {
    std::vector<Bytes> sets(haystack.views.size());
    std::size_t total = 0;
    for (std::size_t view = 0; view < sets.size(); ++view) {
      if (haystack.wanted.empty() || haystack.wanted[view] != 0)
        sets[view] = haystack.views[view]->descriptors;
      total += sets[view].size() / pca_sift_size;
    }
    constexpr std::size_t count = pca_sift_neighbours + 1;
    const std::vector<Nearby> nearest =
        total <= most_scanned_features
            ? scan_nearest(query.descriptors, sets, pca_sift_size, count, Metric::l2, runtime)
            : search_hash(query, count, hash_, hash_plan_for(total), haystack.index, haystack.views,
                          haystack.wanted, runtime);
    return weigh_pca_sift_neighbours(nearest, verifier == Verifier::vote ? 1 : pca_sift_neighbours);
  }

  Verifier own_verifier() const override { return Verifier::reference_point; }

  float view_weight(const View& view) const override { return 1 / std::sqrt(float(view.frames.size()) + 50); }

 private:
  DatabaseOptions options_;
  PcaSift describer_;
  MedianHash hash_;
};

}  // namespace

Result<std::shared_ptr<const Stages>> make_pca_sift_stages(const DatabaseOptions& options, Bytes tables) {
  if (tables.size() != pca_sift_table_size) {
    return Error{ErrorCode::corrupt, "the tables are not those of the pca-sift method"};
  }
  MedianHash::Quartiles quartiles{};
  std::copy(tables.begin() + PcaSift::packed_size, tables.end(), quartiles.begin());
  return std::shared_ptr<const Stages>(
      std::make_shared<PcaSiftStages>(options, *PcaSift::unpack(tables), quartiles));
}

ASTERISM_RARELY_RUN
Result<std::vector<std::uint8_t>> train_pca_sift_tables(Span<const PictureView> pictures,
                                                        const DatabaseOptions& options,
                                                        const Runtime& runtime) {
  ScaleSpace space;
  const auto frames_of = [&](const PictureView& picture) {
    return pca_sift_frames(picture, std::size_t(options.view_features), options, space, runtime);
  };
  PcaTrainer trainer(pca_sift_gradients);
  for (const PictureView& picture : pictures) {
    const std::vector<Frame> frames = frames_of(picture);
    trainer.add(patch_gradients(space, frames, runtime), runtime);
  }
  const Result<PcaBasis> basis = trainer.solve(pca_sift_size, runtime);
  if (!basis) return basis.error();
  Result<std::vector<std::uint8_t>> tables = PcaSift::pack(*basis);
  if (!tables) return tables;

  const PcaSift describer = *PcaSift::unpack(*tables);
  std::vector<std::uint8_t> descriptors;
  for (const PictureView& picture : pictures) {
    const std::vector<Frame> frames = frames_of(picture);
    const std::vector<std::uint8_t> own = describer.describe(space, frames, runtime);
    descriptors.insert(descriptors.end(), own.begin(), own.end());
  }
  const MedianHash::Quartiles quartiles = MedianHash::train(descriptors, pca_sift_size);
  tables->insert(tables->end(), quartiles.begin(), quartiles.end());
  return tables;
}

}  // namespace asterism
