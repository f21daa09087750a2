#include <algorithm>
#include <cmath>

#include "features/gist.hpp"
#include "features/joint_frames.hpp"
#include "features/workspace.hpp"
#include "match/cell_search.hpp"
#include "recognize/joint_training.hpp"
#include "recognize/stages.hpp"

namespace asterism {
namespace {

class JointStages final : public Stages {
 public:
  JointStages(const DatabaseOptions& options, Bytes tables)
      : options_(options),
        projection_(unpack_projection(tables)),
        quantiser_(tables.subspan(projection_bytes, CellQuantiser::table_bytes)) {}

  std::size_t descriptor_size() const override { return kernels::joint_size; }

  Features extract(const PictureView& picture, Purpose purpose, const Runtime& runtime) const override {
    Workspace::Buffers& buffers = runtime.workspace->buffers();
    JointFrames joint = detect_joint_frames(picture, frame_options(picture, purpose), buffers.space, runtime);
    std::vector<std::uint8_t> descriptors =
        describe_joint(buffers.space, buffers.appearance.colours, joint, projection_, runtime);
    return {std::move(joint.frames), std::move(descriptors), kernels::joint_size};
  }

  std::size_t gist_size() const override { return gist_bytes; }

  std::vector<std::uint8_t> gist(const Features& features, Simd simd) const override {
    return describe_gist(features, simd);
  }

  int key_bits() const override { return CellQuantiser::key_bits; }

  std::vector<Posting> postings(Bytes descriptors, const Runtime& runtime) const override {
    return quantiser_.postings(descriptors, runtime.simd);
  }

  std::vector<Neighbour> search(const Features& query, const Haystack& haystack, Verifier verifier,
                                const Runtime& runtime) const override {
    std::vector<Neighbour> found =
        search_cells(query, quantiser_, haystack.index, haystack.views, haystack.wanted, runtime);
    if (verifier == Verifier::vote) {
      const auto same_feature = [](const Neighbour& a, const Neighbour& b) {
        return a.query_feature == b.query_feature;
      };
      found.erase(std::unique(found.begin(), found.end(), same_feature), found.end());
    }
    return found;
  }

  Verifier own_verifier() const override { return Verifier::automatic; }

  float view_weight(const View& view) const override {
    return std::sqrt((float(options_.view_features) + 50) / (float(view.frames.size()) + 50));
  }

 private:
  JointFrameOptions frame_options(const PictureView& picture, Purpose purpose) const {
    const auto share = [&](float part) {
      return static_cast<std::size_t>(part * float(options_.view_features));
    };
    if (purpose == Purpose::enrol) {
      // A mask takes its room in the database from the features.
      const std::size_t total = share(picture.mask.empty() ? 1.f : 0.7f);
      return {total, share(0.35f), total, options_.upsample, true};
    }
    // An object may fill only part of a query, so a query gets more features, by its size.
    const float side =
        std::sqrt(float(picture.luma.width) * float(picture.luma.height)) / float(options_.working_size);
    const float size = std::max(side, side * side);
    const std::size_t keypoints = share(1.5f * std::max(size, 0.7f)), duplets = share(0.7f * size);
    return {keypoints, duplets, keypoints + duplets, options_.upsample, false};
  }

  DatabaseOptions options_;
  std::vector<float> projection_;
  CellQuantiser quantiser_;
};

}  // namespace

std::vector<float> unpack_projection(Bytes tables) {
  std::vector<float> weights(projection_bytes / 2);
  for (std::size_t i = 0; i < weights.size(); ++i)
    weights[i] = float((tables[2 * i] | (tables[2 * i + 1] ^ 128) << 8) - 32768);
  return weights;
}

Result<std::shared_ptr<const Stages>> make_joint_stages(const DatabaseOptions& options, Bytes tables) {
  if (tables.size() != joint_table_bytes)
    return Error{ErrorCode::corrupt, "the tables are not those of the default method"};
  return std::shared_ptr<const Stages>(std::make_shared<JointStages>(options, tables));
}

}  // namespace asterism
