#include <algorithm>
#include <cstring>

#include "asterism/duplets.hpp"
#include "core/polygon.hpp"

namespace asterism {
namespace {

/// Points sorted into square cells by rows, so that a run of cells is a run of points.
class PointGrid {
 public:
  struct Entry {
    Point point;
    std::uint32_t index;
  };

  PointGrid(Span<const Point> points, float points_a_cell)
      : box_(bounds_of(points)), entries_(points.size()) {
    const float width = box_.right - box_.left, height = box_.bottom - box_.top;
    const float share = points_a_cell / float(points.size());
    cell_ = std::max({std::sqrt(width * height * share), std::max(width, height) * share, 1e-6f});
    columns_ = int(width / cell_) + 1;
    rows_ = int(height / cell_) + 1;
    starts_.resize(std::size_t(columns_) * std::size_t(rows_) + 2);
    for (const Point point : points) ++starts_[cell_of(point) + 2];
    for (std::size_t i = 1; i < starts_.size(); ++i) starts_[i] += starts_[i - 1];
    for (std::uint32_t i = 0; i < points.size(); ++i)
      entries_[starts_[cell_of(points[i]) + 1]++] = {points[i], i};
  }

  float cell() const { return cell_; }
  float span() const { return cell_ * float(columns_ + rows_); }
  int row_of(float y) const { return int(std::clamp((y - box_.top) / cell_, 0.f, float(rows_ - 1))); }
  int column_of(float x) const { return int(std::clamp((x - box_.left) / cell_, 0.f, float(columns_ - 1))); }
  Span<const Entry> run(int row, int first_column, int last_column) const {
    const std::uint32_t* starts = &starts_[std::size_t(row) * std::size_t(columns_)];
    return {entries_.data() + starts[first_column], starts[last_column + 1] - starts[first_column]};
  }

 private:
  std::size_t cell_of(Point p) const {
    return std::size_t(row_of(p.y)) * std::size_t(columns_) + std::size_t(column_of(p.x));
  }

  Box box_;
  float cell_;
  int columns_, rows_;
  std::vector<std::uint32_t> starts_;
  std::vector<Entry> entries_;
};

/// Lists the points strictly between two distances from `centre`, as keys that order by distance, then index.
std::size_t points_in_ring(const PointGrid& grid, Point centre, float inner, float outer,
                           std::uint64_t* keys) {
  const int left = grid.column_of(centre.x - outer), right = grid.column_of(centre.x + outer);
  const int bottom = grid.row_of(centre.y + outer);
  std::size_t count = 0;
  for (int row = grid.row_of(centre.y - outer); row <= bottom; ++row) {
    for (const PointGrid::Entry& entry : grid.run(row, left, right)) {
      const float distance = squared_length(entry.point - centre);
      std::uint32_t bits;
      std::memcpy(&bits, &distance, sizeof bits);
      // Without a branch, which would be mispredicted half the time.
      keys[count] = std::uint64_t{bits} << 32 | entry.index;
      count += std::size_t{distance > inner * inner} & std::size_t{distance < outer * outer};
    }
  }
  return count;
}

}  // namespace

std::vector<Frame> pair_points(Span<const Point> points, const PairOptions& options) {
  std::vector<Frame> pairs;
  const std::size_t wanted = std::min(options.neighbours, points.size());
  if (wanted == 0 || !(options.max_distance > options.min_distance)) return pairs;
  pairs.reserve(points.size() * wanted);
  const PointGrid grid(points, 0.4f * float(wanted));
  const float inner = std::max(options.min_distance, 0.f),
              limit = std::min(options.max_distance, grid.span());
  std::vector<std::uint64_t> keys(points.size()), nearest(wanted);
  for (const Point from : points) {
    std::size_t count = 0;
    for (float outer = length({inner, grid.cell()});; outer *= 1.6f) {
      count = points_in_ring(grid, from, inner, std::min(outer, limit), keys.data());
      if (count >= wanted || !(outer < limit)) break;
    }
    std::fill(nearest.begin(), nearest.end(), ~std::uint64_t{0});
    for (std::size_t i = 0; i < count; ++i) {
      std::uint64_t key = keys[i];
      for (std::uint64_t& kept : nearest) {
        const std::uint64_t lower = key < kept ? key : kept;
        key ^= kept ^ lower;
        kept = lower;
      }
    }
    for (std::size_t i = 0; i < std::min(count, wanted); ++i) {
      const Point to = points[static_cast<std::uint32_t>(nearest[i])];
      pairs.push_back({(from + to) * 0.5f, (to - from) * 0.5f});
    }
  }
  return pairs;
}

}  // namespace asterism
