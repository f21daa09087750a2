#include "segment/mask_grid.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "core/math.hpp"
#include "core/ranking.hpp"

namespace asterism {
namespace {

/// The first whole number from `position` on, held between `low` and `high`.
int pixel_from(float position, int low, int high) {
  return position > float(low) ? int(std::ceil(std::min(double(position), double(high)))) : low;
}

Polygon corners_of_grid(kernels::GridSize size) {
  return corners_of({-0.5f, -0.5f, float(size.width) - 0.5f, float(size.height) - 0.5f});
}

/// The pixels of a plane that a grid covers, or all of them if the grid reaches past the plane's horizon.
Region region_under(kernels::GridSize size, const Homography& plane_from_grid,
                    PlaneView<std::uint8_t> plane) {
  const Polygon corners = corners_of_grid(size);
  for (const Point corner : corners) {
    if (!(plane_from_grid.depth(corner) * plane_from_grid.depth(corners[0]) > 0)) return {};
  }
  const Box box = bounds_of(transformed(corners, plane_from_grid));
  const int left = pixel_from(box.left, 0, plane.width), top = pixel_from(box.top, 0, plane.height);
  return {left, top, pixel_from(box.right, 0, plane.width) - left,
          pixel_from(box.bottom, 0, plane.height) - top};
}

}  // namespace

Box extent_of(const PictureView& picture) {
  return {-0.5f, -0.5f, float(picture.luma.width) - 0.5f, float(picture.luma.height) - 0.5f};
}

float median_of(Span<const float> values) { return values[rank_descending(values)[values.size() / 2]]; }

MaskGrid::MaskGrid(const Box& box, float cell, int margin, Simd simd)
    : kernels_(&kernels::visibility_kernels(simd)), simd_(simd) {
  size_.width = 2 * margin + pixel_from((box.right - box.left) / cell, 2, 1024);
  size_.height = 2 * margin + pixel_from((box.bottom - box.top) / cell, 2, 1024);
  size_.cells = (size_.width * size_.height + 15) / 16 * 16;
  const float inset = (0.5f - float(margin)) * cell;
  picture_from_grid_ = {{cell, 0}, {box.left + inset, box.top + inset}};
}

Polygon MaskGrid::corners() const { return transformed(corners_of_grid(size_), picture_from_grid_); }

int MaskGrid::cell_at(Point point) const {
  const Point cell =
      (point - picture_from_grid_.shift) * (1 / picture_from_grid_.factor.x) + Point{0.5f, 0.5f};
  const bool inside =
      cell.x >= 0 && cell.y >= 0 && cell.x < float(size_.width) && cell.y < float(size_.height);
  return inside ? int(cell.y) * size_.width + int(cell.x) : -1;
}

Layer MaskGrid::sample(PlaneView<std::uint8_t> plane, const Homography& plane_from_picture, Point centre,
                       float offset) const {
  Homography plane_from_grid = plane_from_picture * Homography(picture_from_grid_);
  Picture reduced;
  // Interpolation itself averages over a pixel or two.
  if (const float pixels = plane_from_grid.around(centre).scale(); pixels > 2.5f) {
    Region region = region_under(size_, plane_from_grid, plane);
    if (region.empty()) region = {0, 0, plane.width, plane.height};
    const auto cells = std::int64_t(float(region.width) * float(region.height) / math::square(pixels)) + 1;
    make_picture({plane.data, plane.width, plane.height, PixelFormat::grey, plane.stride}, reduced,
                 {cells, region}, {nullptr, nullptr, simd_});
    plane = reduced.luma;
    plane_from_grid = Homography(reduced.photo_from_picture.inverse()) * plane_from_grid;
  }
  Layer samples = layer();
  kernels_->sample(plane, plane_from_grid, offset, size_, samples);
  return samples;
}

Colours MaskGrid::sample_colours(const PictureView& source, const Homography& source_from_picture,
                                 Point centre, bool with_chroma) const {
  const Homography chroma_from_picture =
      Homography(Similarity{{0.5f, 0}, {-0.25f, -0.25f}}) * source_from_picture;
  return {{sample(source.luma, source_from_picture, centre),
           with_chroma ? sample(source.blue, chroma_from_picture, centre, -128) : layer(),
           with_chroma ? sample(source.red, chroma_from_picture, centre, -128) : layer()}};
}

Layer MaskGrid::depth_inside(Span<const Point> polygon) const {
  const Polygon corners = transformed(polygon, picture_from_grid_.inverse());
  std::vector<kernels::HalfPlane> sides;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Point along = corners[(i + 1) % corners.size()] - corners[i];
    if (!(length(along) > 1e-3f)) continue;
    const Point normal = Point{-along.y, along.x} * (1 / length(along));
    sides.push_back({normal, -dot(normal, corners[i])});
  }
  Layer depths = layer();
  kernels_->depth_inside(sides, size_, depths);
  return depths;
}

void MaskGrid::smooth(Layer& layer, int levels) {
  if (scratch_.empty()) scratch_ = Layer(size_);
  kernels_->smooth(layer, levels, size_, scratch_);
}

Image MaskGrid::paint(const Layer& shares, const PictureView& picture, const ImageView& photo) const {
  Image mask(photo.width, photo.height, PixelFormat::grey);
  const Similarity photo_from_grid = picture.photo_from_picture * picture_from_grid_;
  const float cell = photo_from_grid.factor.x, pixel = picture.photo_from_picture.factor.x;
  const Box shown = bounds_of(transformed(corners_of(extent_of(picture)), picture.photo_from_picture));
  // A reduced picture leaves out less than one of its pixels at the photo's far edges.
  const auto end_of = [&](float edge, int size) {
    return edge + pixel > float(size) - 0.5f ? size : pixel_from(edge, 0, size);
  };
  const int left = pixel_from(shown.left, 0, photo.width), right = end_of(shown.right, photo.width);
  const int top = pixel_from(shown.top, 0, photo.height), bottom = end_of(shown.bottom, photo.height);
  const auto column = [&](float x) { return pixel_from(photo_from_grid.shift.x + x * cell, left, right); };
  const auto row = [&](int y) { return pixel_from(photo_from_grid.shift.y + float(y) * cell, top, bottom); };

  for (int band = 0; band + 1 < size_.height; ++band) {
    const float *upper = shares + std::ptrdiff_t{band} * size_.width, *lower = upper + size_.width;
    // Only between cells that are not all on one side can a row cross the boundary.
    std::vector<int> mixed;
    for (int x = 0; x + 1 < size_.width; ++x) {
      const int over =
          int{upper[x] > 0.5f} + int{upper[x + 1] > 0.5f} + int{lower[x] > 0.5f} + int{lower[x + 1] > 0.5f};
      if (over % 4 != 0) mixed.push_back(x);
    }
    for (int y = row(band), end = row(band + 1); y < end; ++y) {
      const float down = std::clamp((float(y) - photo_from_grid.shift.y) / cell - float(band), 0.f, 1.f);
      const auto excess = [&](int x) { return (upper[x] - 0.5f) * (1 - down) + (lower[x] - 0.5f) * down; };
      int start = excess(0) > 0 ? column(0) : -1;
      const auto finish = [&](int stop) {
        if (start >= 0 && stop > start) std::memset(mask.row(y) + start, 255, std::size_t(stop - start));
      };
      for (const int x : mixed) {
        const float before = excess(x), after = excess(x + 1);
        if ((before > 0) == (after > 0)) continue;
        const int crossing = column(float(x) + before / (before - after));
        finish(crossing);
        start = after > 0 ? crossing : -1;
      }
      finish(column(float(size_.width - 1)));
    }
  }
  return mask;
}

}  // namespace asterism
