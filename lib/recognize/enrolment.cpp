#include <algorithm>
#include <cmath>

#include "core/math.hpp"
#include "core/polygon.hpp"
#include "features/workspace.hpp"
#include "image/specks.hpp"
#include "recognize/advice.hpp"
#include "recognize/pipeline.hpp"

namespace asterism {
namespace {

constexpr std::size_t most_outline_corners = 24;

/// Around the pixels that are more on the mask than off it, in the photo's coordinates. Empty if none is.
Polygon outline_of_mask(const Picture& picture) {
  std::vector<Point> corners;
  for (int y = 0; y < picture.mask.height(); ++y) {
    const std::uint8_t* row = picture.mask.row(y);
    int left = 0, right = picture.mask.width();
    while (left < right && row[left] < 128) ++left;
    while (left < right && row[right - 1] < 128) --right;
    if (left == right) continue;
    const Polygon run =
        corners_of({float(left) - 0.5f, float(y) - 0.5f, float(right) - 0.5f, float(y) + 0.5f});
    corners.insert(corners.end(), run.begin(), run.end());
  }
  return transformed(simplified(convex_hull(std::move(corners)), most_outline_corners),
                     picture.photo_from_picture);
}

/// The outline's box, grown on each side by `margin` of its size.
Region region_around(const Polygon& outline, float margin, const ImageView& photo) {
  const Box box = bounds_of(outline);
  const float extra = margin * std::sqrt((box.right - box.left) * (box.bottom - box.top)) + 1;
  const int left = std::max(static_cast<int>(box.left - extra), 0),
            top = std::max(static_cast<int>(box.top - extra), 0);
  return {left, top, std::min(static_cast<int>(box.right + extra) + 2, photo.width) - left,
          std::min(static_cast<int>(box.bottom + extra) + 2, photo.height) - top};
}

}  // namespace

Result<Analysis> analyse_view(const ImageView& photo, const ImageView& mask, const DatabaseOptions& options,
                              const Stages& stages, const Runtime& callers_runtime) {
  Workspace own_workspace;
  Runtime runtime = callers_runtime;
  if (runtime.workspace == nullptr) runtime.workspace = &own_workspace;
  Workspace::Buffers& buffers = runtime.workspace->buffers();
  Picture& picture = buffers.picture;

  Analysis analysis;
  PictureOptions framing{std::int64_t{options.working_size} * options.working_size, {}, mask, true};
  make_picture(photo, picture, framing, runtime);
  if (picture.mask.empty()) {
    analysis.outline = corners_of({-0.5f, -0.5f, float(photo.width) - 0.5f, float(photo.height) - 0.5f});
  } else {
    analysis.outline = outline_of_mask(picture);
    if (analysis.outline.empty())
      return Error{ErrorCode::invalid_argument,
                   "the mask leaves nothing of the photo: the object must be white in it"};
    // The working size is spent on the object, not on what lies around it.
    framing.region = region_around(analysis.outline, 0.2f, photo);
    make_picture(photo, picture, framing, runtime);
    framing.region = region_around(analysis.outline, 0.04f, photo);
  }
  remove_specks(picture.luma, runtime.simd);
  build_colour_pyramids(picture, buffers.appearance.colours, runtime);
  analysis.features = stages.extract(picture, Purpose::enrol, runtime);
  for (Frame& frame : analysis.features.frames) frame = picture.photo_from_picture(frame);

  framing.max_pixels = std::int64_t{options.thumbnail_size} * options.thumbnail_size;
  make_picture(photo, analysis.thumbnail, framing, runtime);
  analysis.advice = advise_on(analysis);
  return analysis;
}

}  // namespace asterism
