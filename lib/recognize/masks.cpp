#include <algorithm>
#include <cmath>

#include "core/math.hpp"
#include "core/parallel.hpp"
#include "core/polygon.hpp"
#include "recognize/finding.hpp"
#include "segment/backdrop.hpp"
#include "segment/felzenszwalb.hpp"
#include "segment/visibility.hpp"

namespace asterism {
namespace {

/// Room for a silhouette to grow, and for blurs to fade before they reach the next row.
constexpr int mask_margin = 5;

struct VisibleMask {
  std::optional<MaskGrid> grid;
  Visibility visibility;
};

/// About 50 cells across the object, fewer if the thumbnail has less to tell, and a bounded number in all.
float mask_cell_size(const Polygon& outline, const PictureView& thumbnail) {
  const Box box = bounds_of(outline);
  const float width = box.right - box.left, height = box.bottom - box.top;
  const float cells =
      std::clamp(0.7f * std::sqrt(float(thumbnail.luma.width) * float(thumbnail.luma.height)), 16.f, 50.f);
  return std::max({1.f, std::sqrt(area_of(outline)) / cells, std::sqrt(width * height) / (1.4f * cells),
                   (width + height) / (6 * cells)});
}

VisibleMask visible_mask(const Finding& finding, const View& view, const PictureView& query, Simd simd) {
  const PictureView& thumbnail = view.thumbnail;
  const Polygon outline = transformed(view.outline, finding.query_from_view),
                frame = corners_of(extent_of(query));
  const Polygon shown = intersection(outline, frame);
  if (!(area_of(shown) > 0) || thumbnail.luma.empty()) return {};
  MaskGrid grid(bounds_of(shown), mask_cell_size(shown, thumbnail), mask_margin, simd);
  const int cells = grid.size().cells;
  const Point centre{float(grid.size().width) / 2, float(grid.size().height) / 2};
  const Homography thumbnail_from_query =
      (finding.query_from_view * Homography(thumbnail.photo_from_picture)).inverse();
  const bool with_chroma = !query.blue.empty() && !thumbnail.blue.empty();

  Overlay overlay{grid.sample_colours(query, {}, centre, with_chroma),
                  grid.sample_colours(thumbnail, thumbnail_from_query, centre, with_chroma),
                  grid.depth_inside(outline),
                  grid.layer(),
                  grid.layer(),
                  !thumbnail.mask.empty()};
  for (int i = 0; i < cells; ++i)
    overlay.shape[i] = std::min(std::max(0.5f + 0.5f * overlay.shape[i], 0.f), 1.f);
  if (overlay.silhouette) {
    const Layer mask = grid.sample(thumbnail.mask, thumbnail_from_query, centre);
    for (int i = 0; i < cells; ++i) overlay.shape[i] = std::min(2 * overlay.shape[i], mask[i] * (1.f / 255));
  }
  const Layer in_picture = grid.depth_inside(frame);
  for (int i = 0; i < cells; ++i)
    overlay.core[i] = std::min(overlay.shape[i] - 0.9f, in_picture[i]) > 0 ? 1 : 0;
  for (const Correspondence& match : finding.matches) {
    if (const int cell = grid.cell_at(match.query); cell >= 0) overlay.matches[cell] = overlay.core[cell];
  }
  if (!overlay.silhouette) remove_backdrop(grid, outline, in_picture, overlay);
  Visibility visibility = find_visible(grid, std::move(overlay));
  return {std::move(grid), std::move(visibility)};
}

/// The shares of `masks[own]`, less the cells that another finding claims and explains better.
Layer uncontested_shares(const std::vector<VisibleMask>& masks, std::size_t own) {
  const MaskGrid& grid = *masks[own].grid;
  const kernels::GridSize size = grid.size();
  const Visibility& visibility = masks[own].visibility;
  Layer shares = visibility.shares;
  for (std::size_t other = 0; other < masks.size(); ++other) {
    if (other == own || !masks[other].grid ||
        area_of(intersection(grid.corners(), masks[other].grid->corners())) <= 0)
      continue;
    const Visibility& rival = masks[other].visibility;
    for (int i = 0; i < size.width * size.height; ++i) {
      if (shares[i] == 0) continue;
      const int row = i / size.width;
      const int cell =
          masks[other].grid->cell_at(grid.picture_from_grid()(Point{float(i % size.width), float(row)}));
      if (cell < 0) continue;
      // Where both fit, as on a plain area, the surer finding has the benefit of the doubt.
      const float lead = rival.agreement[cell] - visibility.agreement[i] + (other < own ? 0.3f : -0.3f);
      if (lead > 0) shares[i] = std::min(shares[i], 1 - rival.shares[cell]);
    }
  }
  return shares;
}

/// The paper's section 7.2: every segment that holds one of a finding's matches.
std::vector<Image> segment_masks(Span<const Finding> findings, const PictureView& query,
                                 const ImageView& photo, const Runtime& runtime) {
  const float width = float(query.luma.width), height = float(query.luma.height);
  const MaskGrid grid(extent_of(query),
                      std::max({1.f, std::sqrt(width * height) / 200, (width + height) / 1000}), 2,
                      runtime.simd);
  const Colours colours = grid.sample_colours(query, {}, {}, !query.blue.empty());
  Image image(grid.size().width, grid.size().height, PixelFormat::rgb);
  const int cells = image.width * image.height;
  std::uint8_t* pixel = image.pixels.data();
  for (int i = 0; i < cells; ++i) {
    const float luma = colours[0][i], blue = colours[1][i], red = colours[2][i];
    for (const float value :
         {luma + 1.402f * red, luma - 0.344f * blue - 0.714f * red, luma + 1.772f * blue}) {
      *pixel++ = std::uint8_t(std::clamp(math::round_to_int(value), 0, 255));
    }
  }
  // Sampling has blurred it enough.
  const Segmentation segments = segment_valid(image, {0, 300, 20}, runtime);

  std::vector<Image> masks;
  for (const Finding& finding : findings) {
    std::vector<float> held(segments.count);
    for (const Correspondence& match : finding.matches) {
      if (const int cell = grid.cell_at(match.query); cell >= 0) held[segments.labels[std::size_t(cell)]] = 1;
    }
    Layer shares = grid.layer();
    for (int i = 0; i < cells; ++i) shares[i] = held[segments.labels[std::size_t(i)]];
    masks.push_back(grid.paint(shares, query, photo));
  }
  return masks;
}

}  // namespace

std::vector<Image> make_masks(Span<const Finding> findings, Views views, const PictureView& query,
                              const ImageView& photo, MaskKind kind, const Runtime& runtime) {
  if (kind == MaskKind::segments) return segment_masks(findings, query, photo, runtime);
  std::vector<VisibleMask> visible(findings.size());
  parallel_for(runtime, findings.size(), [&](std::size_t i) {
    visible[i] = visible_mask(findings[i], *views[findings[i].view], query, runtime.simd);
  });
  std::vector<Image> masks(findings.size());
  parallel_for(runtime, findings.size(), [&](std::size_t i) {
    masks[i] = visible[i].grid ? visible[i].grid->paint(uncontested_shares(visible, i), query, photo)
                               : Image(photo.width, photo.height, PixelFormat::grey);
  });
  return masks;
}

}  // namespace asterism
