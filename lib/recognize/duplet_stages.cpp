// The patch-duplet paper as a method of the database.
#include <algorithm>
#include <cstdlib>

#include "asterism/duplets.hpp"
#include "asterism/exact_scan.hpp"
#include "recognize/duplet_training.hpp"
#include "recognize/stages.hpp"

namespace asterism {
namespace {

/// The paper's k.
constexpr std::size_t duplet_matches = 8;
/// L1 distances count as shares of the query duplet's own L1 norm. No match is further than the first.
/// A match's confidence is its lead over the first neighbour not kept, plus the second.
constexpr float duplet_limit = 0.9f, duplet_lead = 0.02f;
constexpr int enrolled_duplet_scales = 2;
constexpr std::int64_t fewest_duplet_pixels = 48 * 48;

ImageView grey_image_of(PlaneView<std::uint8_t> plane) {
  if (plane.empty()) return {};
  return {plane.data, plane.width, plane.height, PixelFormat::grey, plane.stride};
}

class DupletStages final : public Stages {
 public:
  DupletStages(const DatabaseOptions& options, Bytes tables) : budget_(std::size_t(options.view_features)) {
    for (const std::uint8_t value : tables) axes_.push_back(float(value - 128) / duplet_axis_unit);
  }

  std::size_t descriptor_size() const override {
    return axes_.empty() ? duplet_size : axes_.size() / duplet_size;
  }

  /// Star points are only fairly scale invariant, so they are sought at every half octave. A view keeps the
  /// finest scales whose duplets all fit: a selection would pair its points otherwise than a query does.
  Features extract(const PictureView& picture, Purpose purpose, const Runtime& runtime) const override {
    Features all{{}, {}, descriptor_size()};
    Picture scaled;
    int scales = 0;
    for (std::int64_t pixels = std::int64_t{picture.luma.width} * picture.luma.height;; pixels /= 2) {
      const bool last = pixels < 2 * fewest_duplet_pixels;
      make_picture(grey_image_of(picture.luma), scaled, {pixels, {}, grey_image_of(picture.mask)}, runtime);
      const Features found = extract_duplets(scaled.luma, {}, scaled.mask, runtime);
      const std::size_t room = purpose == Purpose::enrol ? budget_ - all.frames.size() : SIZE_MAX;
      if (last || scales > 0 || found.frames.size() <= room - room / 4) {
        const std::size_t count = std::min(found.frames.size(), room);
        for (std::size_t i = 0; i < count; ++i)
          all.frames.push_back(scaled.photo_from_picture(found.frames[i]));
        all.descriptors.insert(all.descriptors.end(), found.descriptor(0), found.descriptor(count));
        scales += count > 0 ? 1 : 0;
      }
      if (last || (purpose == Purpose::enrol && scales == enrolled_duplet_scales)) break;
    }
    if (!axes_.empty()) all.descriptors = project_duplets(all.descriptors, axes_, runtime);
    return all;
  }

  int key_bits() const override { return 0; }
  std::vector<Posting> postings(Bytes /*descriptors*/, const Runtime& /*runtime*/) const override {
    return {};
  }

  std::vector<Neighbour> search(const Features& query, const Haystack& haystack, Verifier verifier,
                                const Runtime& runtime) const override {
    std::vector<Bytes> sets(haystack.views.size());
    for (std::size_t view = 0; view < sets.size(); ++view) {
      if (haystack.wanted.empty() || haystack.wanted[view] != 0)
        sets[view] = haystack.views[view]->descriptors;
    }
    const std::size_t size = descriptor_size(), count = duplet_matches;
    const std::vector<Nearby> nearest =
        scan_nearest(query.descriptors, sets, size, count + 1, Metric::l1, runtime);
    std::vector<Neighbour> neighbours;
    for (std::uint32_t feature = 0; feature < query.frames.size(); ++feature) {
      int norm = 1;
      for (const std::uint8_t value : Bytes(query.descriptor(feature), size)) norm += std::abs(value - 128);
      const Nearby* row = &nearest[feature * (count + 1)];
      const float limit = std::min(float(row[count].distance) / float(norm) + duplet_lead, duplet_limit);
      for (const Nearby& near : Span<const Nearby>(row, verifier == Verifier::vote ? 1 : count)) {
        const float confidence = limit - float(near.distance) / float(norm);
        if (confidence > 0) neighbours.push_back({feature, near.set, near.index, 4 * confidence});
      }
    }
    return neighbours;
  }

  Verifier own_verifier() const override { return Verifier::hypothesis; }
  float view_weight(const View& view) const override { return 100 / float(view.frames.size() + 100); }

 private:
  std::size_t budget_;
  std::vector<float> axes_;
};

}  // namespace

Bytes duplet_tables(const DatabaseOptions& options) {
  return options.duplet_pca ? duplet_pca_tables() : Bytes{};
}

Result<std::shared_ptr<const Stages>> make_duplet_stages(const DatabaseOptions& options, Bytes tables) {
  if (tables.size() != (options.duplet_pca ? duplet_pca_size * duplet_size : 0)) {
    return Error{ErrorCode::invalid_argument,
                 options.duplet_pca ? "the tables are not a basis for duplets"
                                    : "duplets need tables only when they are projected by PCA"};
  }
  return std::shared_ptr<const Stages>(std::make_shared<DupletStages>(options, tables));
}

}  // namespace asterism
