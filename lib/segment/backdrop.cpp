#include "segment/backdrop.hpp"

#include <algorithm>
#include <cmath>

#include "core/math.hpp"

namespace asterism {
namespace {

/// How far shading may take a plain surface from its colour: across the whole view, from one point of the
/// rim to the next, and from one cell to the next.
constexpr float backdrop_spread = 64, backdrop_drift = 14, backdrop_step = 6;
/// A difference that makes an edge, and one that a cell on an object's blurred fringe stays within.
constexpr float backdrop_edge = 12, backdrop_fringe = 20;

using Shade = std::array<float, 3>;

Shade shade_at(const Colours& colours, int cell) {
  return {colours[0][cell], colours[1][cell], colours[2][cell]};
}

bool shades_within(const Shade& a, const Shade& b, float limit) {
  return math::square(a[0] - b[0]) + 3 * (math::square(a[1] - b[1]) + math::square(a[2] - b[2])) <
         limit * limit;
}

/// Cells just inside the outline, and what the query shows on the way out from each.
struct Rim {
  enum class Beyond { same, edge, unseen };

  std::vector<int> inner;
  std::vector<Beyond> beyond;
  std::size_t tried = 0;
};

Rim rim_of(const MaskGrid& grid, Span<const Point> outline, const Layer& in_picture, const Colours& seen) {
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
      const int inner = cell_at(point + inward * 2.5f);
      if (inner < 0) continue;
      Rim::Beyond beyond = Rim::Beyond::same;
      for (int step = 1; step <= 6 && beyond == Rim::Beyond::same; ++step) {
        const int cell = cell_at(point + inward * (2.5f - float(step)));
        if (cell < 0) {
          beyond = Rim::Beyond::unseen;
        } else if (!shades_within(shade_at(seen, inner), shade_at(seen, cell), backdrop_edge)) {
          beyond = Rim::Beyond::edge;
        }
      }
      rim.inner.push_back(inner);
      rim.beyond.push_back(beyond);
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

/// Whether a point of the rim has the `typical` colour, and much the same as the next point.
bool is_plain_at(const Rim& rim, std::size_t i, const Colours& colours, const Shade& typical) {
  const Shade own = shade_at(colours, rim.inner[i]);
  return shades_within(own, typical, backdrop_spread) &&
         shades_within(own, shade_at(colours, rim.inner[(i + 1) % rim.inner.size()]), backdrop_drift);
}

/// A white book has a plain rim too. But in the query that rim is still plain, and ends at the outline.
bool rim_is_a_thing(const Rim& rim, const Colours& seen) {
  const Shade typical = median_shade(seen, rim.inner);
  std::size_t confirmed = 0, compared = 0;
  for (std::size_t i = 0; i < rim.inner.size(); ++i) {
    compared += rim.beyond[i] != Rim::Beyond::unseen ? 1 : 0;
    confirmed += rim.beyond[i] == Rim::Beyond::edge && is_plain_at(rim, i, seen, typical) ? 1 : 0;
  }
  return 3 * confirmed > std::max(compared, rim.inner.size() / 3);
}

}  // namespace

void remove_backdrop(const MaskGrid& grid, Span<const Point> outline, const Layer& in_picture,
                     Overlay& overlay) {
  const Rim rim = rim_of(grid, outline, in_picture, overlay.seen);
  if (4 * rim.inner.size() <= rim.tried) return;
  const Shade backdrop = median_shade(overlay.expected, rim.inner);
  std::vector<int> reached;
  for (std::size_t i = 0; i < rim.inner.size(); ++i) {
    if (is_plain_at(rim, i, overlay.expected, backdrop)) reached.push_back(rim.inner[i]);
  }
  if (5 * reached.size() < 3 * rim.inner.size() || rim_is_a_thing(rim, overlay.seen)) return;

  const kernels::GridSize size = grid.size();
  Layer shape = overlay.shape;
  for (const int cell : reached) shape[cell] = 0;
  std::vector<int> fringe;
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const Shade own = shade_at(overlay.expected, reached[next]);
    for (const int step : {-1, 1, -size.width, size.width}) {
      const int cell = reached[next] + step;
      if (shape[cell] == 0) continue;
      const Shade other = shade_at(overlay.expected, cell);
      if (!shades_within(other, own, backdrop_step) || !shades_within(other, backdrop, backdrop_spread)) {
        if (shades_within(other, own, backdrop_fringe)) fringe.push_back(cell);
        continue;
      }
      shape[cell] = 0;
      reached.push_back(cell);
    }
  }
  for (const int cell : fringe) shape[cell] = 0;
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
