#pragma once

#include <vector>

#include "asterism/features.hpp"
#include "asterism/query.hpp"
#include "match/view.hpp"
#include "pose/refine.hpp"

namespace asterism {

/// One view's verified matches at one place. View positions are its photo's pixels, and query positions
/// are the query picture's.
struct Sighting {
  std::uint32_t view = 0;
  Consensus consensus;
};

/// An accepted copy of an object, before its pose and mask are worked out.
struct Finding {
  std::uint32_t view = 0;  ///< The view that looks most like it.
  Homography query_from_view;
  std::vector<Correspondence> matches;
  float confidence = 0;
  /// Every view of the object that the verifier saw at this place, best first.
  std::vector<Sighting> sightings;
  /// Convex, in the query picture.
  std::vector<Point> outline{};
};

/// None if the object has no posed views.
std::optional<Attitude> estimate_pose(const Finding& finding, Views views, const PictureView& query,
                                      PoseEstimator estimator, const Runtime& runtime);

/// A grey image as large as the photo for each finding. `kind` is not MaskKind::none.
std::vector<Image> make_masks(Span<const Finding> findings, Views views, const PictureView& query,
                              const ImageView& photo, MaskKind kind, const Runtime& runtime);

}  // namespace asterism
