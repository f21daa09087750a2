#pragma once

#include <memory>
#include <vector>

#include "asterism/database.hpp"
#include "asterism/features.hpp"
#include "asterism/picture.hpp"
#include "match/inverted_file.hpp"
#include "match/view.hpp"

namespace asterism {

enum class Purpose { enrol, query };

/// What a search may look through.
struct Haystack {
  Views views;
  const InvertedFile& index;
  /// Non-zero for each view that the query asks about. Empty if it asks about all.
  Bytes wanted;
};

/// The steps of the pipeline in which the methods differ.
class Stages {
 public:
  virtual ~Stages() = default;

  virtual std::size_t descriptor_size() const = 0;
  /// Frames are in the picture's pixels. To enrol, keeps at most the options' `view_features`, all on the
  /// mask. `runtime.workspace` is never null.
  virtual Features extract(const PictureView& picture, Purpose purpose, const Runtime& runtime) const = 0;

  /// A summary of the whole picture, which helps the method's own verifier to rank. The papers have none.
  virtual std::size_t gist_size() const { return 0; }
  virtual std::vector<std::uint8_t> gist(const Features& /*features*/, Simd /*simd*/) const { return {}; }

  /// The width of the index's keys; 0 if the method searches without an index.
  virtual int key_bits() const = 0;
  /// An index entry for each of a view's descriptors, or none if there is no index.
  virtual std::vector<Posting> postings(Bytes descriptors, const Runtime& runtime) const = 0;
  /// Ordered by query feature, then best first. `verifier` is who will judge them.
  virtual std::vector<Neighbour> search(const Features& query, const Haystack& haystack, Verifier verifier,
                                        const Runtime& runtime) const = 0;

  /// What Verifier::automatic stands for.
  virtual Verifier own_verifier() const = 0;
  /// A view's verdict is multiplied by this for the ranking, so that many features are no advantage.
  virtual float view_weight(const View& view) const = 0;
};

/// The tables that ship with this release. They have static storage, and may be empty.
Bytes joint_tables();
Bytes pca_sift_tables();
Bytes duplet_tables(const DatabaseOptions& options);

/// Each refuses tables of the wrong shape, and is safe with any values in them. `tables` must outlive it.
Result<std::shared_ptr<const Stages>> make_joint_stages(const DatabaseOptions& options, Bytes tables);
Result<std::shared_ptr<const Stages>> make_pca_sift_stages(const DatabaseOptions& options, Bytes tables);
Result<std::shared_ptr<const Stages>> make_duplet_stages(const DatabaseOptions& options, Bytes tables);

}  // namespace asterism
