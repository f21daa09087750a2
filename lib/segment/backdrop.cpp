#include "segment/backdrop.hpp"

#include <algorithm>
#include <cmath>

#include "core/math.hpp"

namespace asterism {
namespace {

/// How far a plain surface may stray from its colour, across the whole view and from one cell to the next.
constexpr float backdrop_spread = 26, backdrop_step = 5;
constexpr float backdrop_edge = 12;

using Shade = std::array<float, 3>;

Shade shade_at(const Colours& colours, int cell) {
  return {colours[0][cell], colours[1][cell], colours[2][cell]};
}

bool shades_within(const Shade& a, const Shade& b, float limit) {
  return math::square(a[0] - b[0]) + 3 * (math::square(a[1] - b[1]) + math::square(a[2] - b[2])) <
         limit * limit;
}

/// Cells just inside the outline, each with one just outside it, or -1 if that is not in the picture.
struct Rim {
  std::vector<int> inner, outer;
  std::size_t tried = 0;
};

Rim rim_of(const MaskGrid& grid, Span<const Point> outline, const Layer& in_picture) {
  constexpr int per_side = 16;
  const auto cell_at = [&](Point point) {
    const int cell = grid.cell_at(point);
    return cell >= 0 && in_picture[cell] > 0 ? cell : -1;
  };
  Rim rim;
  for (std::size_t side = 0; side < outline.size(); ++side) {
    const Point along = outline[(side + 1) % outline.size()] - outline[side];
    const Point inward = Point{-along.y, along.x} * (grid.picture_from_grid().scale() / length(along));
    for (int k = 1; k < per_side; ++k, ++rim.tried) {
      const Point point = outline[side] + along * (float(k) / per_side);
      if (cell_at(point + inward * 2.5f) < 0) continue;
      rim.inner.push_back(cell_at(point + inward * 2.5f));
      rim.outer.push_back(cell_at(point - inward * 3.5f));
    }
  }
  return rim;
}

Shade median_shade(const Colours& colours, const std::vector<int>& cells) {
  Shade shade{};
  std::vector<float> values(cells.size());
  for (std::size_t c = 0; c < 3; ++c) {
    for (std::size_t i = 0; i < cells.size(); ++i) values[i] = colours[c][cells[i]];
    shade[c] = median_of(values);
  }
  return shade;
}

/// A white book has a plain rim too. But in the query that rim is still plain, and ends at the outline.
bool rim_is_a_thing(const Rim& rim, const Colours& seen) {
  const Shade typical = median_shade(seen, rim.inner);
  std::size_t plain = 0, edged = 0, compared = 0;
  for (std::size_t i = 0; i < rim.inner.size(); ++i) {
    const Shade inner = shade_at(seen, rim.inner[i]);
    plain += shades_within(inner, typical, 2 * backdrop_spread) ? 1 : 0;
    if (rim.outer[i] < 0) continue;
    ++compared;
    edged += shades_within(inner, shade_at(seen, rim.outer[i]), backdrop_edge) ? 0 : 1;
  }
  return 3 * plain > 2 * rim.inner.size() && 5 * edged > 2 * compared;
}

}  // namespace

void remove_backdrop(const MaskGrid& grid, Span<const Point> outline, const Layer& in_picture,
                     Overlay& overlay) {
  const Rim rim = rim_of(grid, outline, in_picture);
  if (2 * rim.inner.size() <= rim.tried) return;
  const Shade backdrop = median_shade(overlay.expected, rim.inner);
  std::vector<int> reached;
  for (const int cell : rim.inner) {
    if (shades_within(shade_at(overlay.expected, cell), backdrop, backdrop_spread)) reached.push_back(cell);
  }
  if (4 * reached.size() < 3 * rim.inner.size() || rim_is_a_thing(rim, overlay.seen)) return;

  const kernels::GridSize size = grid.size();
  Layer shape = overlay.shape;
  // What lies between the rim and the outline is mixed with what is beyond it.
  const Layer depth = grid.depth_inside(outline);
  for (const int cell : reached) shape[cell] = 0;
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const Shade own = shade_at(overlay.expected, reached[next]);
    for (const int step : {-1, 1, -size.width, size.width}) {
      const int cell = reached[next] + step;
      if (shape[cell] == 0) continue;
      const Shade other = shade_at(overlay.expected, cell);
      if (!shades_within(other, backdrop, depth[cell] < 2 ? 3 * backdrop_spread : backdrop_spread)) continue;
      shape[cell] = 0;
      if (shades_within(other, own, backdrop_step)) reached.push_back(cell);
    }
  }
  float left = 0;
  for (int i = 0; i < size.cells; ++i) left += shape[i];
  // With next to nothing on it, the plain surface is the object.
  if (left < 0.02f * float(reached.size())) return;
  for (int i = 0; i < size.cells; ++i) {
    overlay.core[i] *=
        std::min({shape[i], shape[i - 1], shape[i + 1], shape[i - size.width], shape[i + size.width]}) > 0
            ? 1.f
            : 0.f;
  }
  overlay.shape = std::move(shape);
  overlay.silhouette = true;
}

}  // namespace asterism
