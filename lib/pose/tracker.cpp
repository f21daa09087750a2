#include "pose/tracker.hpp"

#include <algorithm>

#include "core/math.hpp"

namespace asterism {
namespace {

using kernels::track_side;

/// Between patches, in each level's pixels.
constexpr int patch_spacings[canvas_levels] = {7, 5, 3};
/// A patch needs this many pixels on the object, and this mean squared gradient in grey levels.
constexpr float least_patch_weight = 16, least_patch_sharpness = 1;

/// Holds a patch to its start where it could slide, as a share of its sharpness.
constexpr float track_damping = 0.02f;
constexpr int track_steps = 4;
/// In a level's pixels.
constexpr float settled_step = 0.25f, longest_step = 1.25f;
/// Below the first a patch is lost, and above the second it gets no other start.
constexpr float least_likeness = 0.4f, good_likeness = 0.8f;
/// Another start must be this many pixels away, and soon reach this share of the likeness to beat.
constexpr float other_start = 1.6f, hopeless_share = 0.7f;

/// The variance of noise, in grey levels.
constexpr float track_noise = 0.3f;
/// Far more than one over a patch's pixels, because their errors are anything but independent.
constexpr float misfit_share = 0.15f;
/// How differently a patch's neighbours are expected to move, as a variance in its level's pixels.
constexpr float flow_roughness = 0.1f;

}  // namespace

float misfit_of(const QueryPatch& patch, const Track& track) {
  const float unexplained = patch.energy * (1 - track.likeness) / math::square(track.likeness);
  return misfit_share * (unexplained + track_noise * patch.weight);
}

Point Tracker::Level::place_of(Point point) const {
  return (point - Point{4.5f, 4.5f}) * (1 / float(spacing));
}

Tracker::Tracker(CanvasPyramid query, CanvasPyramid weights, Simd simd)
    : kernels_(kernels::tracking_kernels(simd)), query_(std::move(query)), weights_(std::move(weights)) {
  for (std::size_t level = 0; level < canvas_levels; ++level) choose_patches(level);
}

kernels::TrackedPatch Tracker::pixels_of(std::size_t level, int left, int top) const {
  return {query_[level].row(top) + left, weights_[level].row(top) + left, query_[level].stride()};
}

void Tracker::choose_patches(std::size_t index) {
  Level& level = levels_[index];
  level.spacing = patch_spacings[index];
  level.columns = std::max(query_[index].width() - track_side - 2 + level.spacing, 0) / level.spacing;
  level.rows = std::max(query_[index].height() - track_side - 2 + level.spacing, 0) / level.spacing;

  level.cells = std::vector<int>(level.cell(level.columns, level.rows) + 1, -1);
  for (int row = 0; row < level.rows; ++row) {
    for (int column = 0; column < level.columns; ++column) {
      QueryPatch patch{};
      patch.left = 1 + column * level.spacing;
      patch.top = 1 + row * level.spacing;
      float s[10];
      kernels_.patch_moments(pixels_of(index, patch.left, patch.top), s);
      if (s[0] < least_patch_weight) continue;
      patch.centre = Point{float(patch.left) + 3.5f, float(patch.top) + 3.5f} * float(1 << index);
      patch.weight = s[0];
      patch.mean = s[1] / s[0];
      patch.energy = s[4] - s[1] * patch.mean;
      if (patch.energy < s[0]) continue;
      // Central differences are twice the gradient.
      const Point sum = Point{s[2], s[3]} * 0.5f, with_values = Point{s[5], s[6]} * 0.5f - sum * patch.mean;
      const Point a = patch.gradient_mean = sum * (1 / s[0]),
                  b = patch.gradient_gain = with_values * (1 / patch.energy);
      patch.sharpness = {s[7] / 4 - a.x * sum.x - b.x * with_values.x,
                         s[8] / 4 - a.x * sum.y - b.x * with_values.y,
                         s[9] / 4 - a.y * sum.y - b.y * with_values.y};
      const float trace = patch.sharpness.xx + patch.sharpness.yy;
      patch.sharpness = patch.sharpness.plus_identity(1e-3f * trace);

      if (trace < least_patch_sharpness * s[0]) continue;
      patch.compliance = patch.sharpness.plus_identity(track_damping * trace).inverse();
      if (index == 0) patch.normal = patch.sharpness.main_axis();
      level.cells[level.cell(column, row)] = int(level.patches.size());
      level.patches.push_back(patch);
    }
  }
}

bool Tracker::advance(std::size_t level, const QueryPatch& patch, const Plane<float>& view, Point start,
                      Track& track) const {
  track.likeness = 0;
  const Point corner = Point{float(patch.left), float(patch.top)} + track.shift;
  if (!(corner.x >= 0 && corner.y >= 0 && corner.x < float(view.width() - track_side) &&
        corner.y < float(view.height() - track_side))) {
    return false;
  }
  const int left = int(corner.x), top = int(corner.y);
  float s[5];
  kernels_.patch_products(pixels_of(level, patch.left, patch.top), view.row(top) + left,
                          corner - Point{float(left), float(top)}, s);
  const float shared = s[1] - s[0] * patch.mean, energy = s[4] - s[0] * s[0] / patch.weight;
  if (!(energy > 0.02f * patch.energy)) return false;
  track.likeness = std::min(math::square(std::max(shared, 0.f)) / (energy * patch.energy), 1.f);
  const Point slope = Point{s[2], s[3]} * 0.5f - patch.gradient_mean * s[0] - patch.gradient_gain * shared;
  const float damping = track_damping * (patch.sharpness.xx + patch.sharpness.yy);
  const Point step =
      patch.compliance * (slope * std::sqrt(patch.energy / energy) + (track.shift - start) * damping);
  track.shift = track.shift - Point{std::clamp(step.x, -longest_step, longest_step),
                                    std::clamp(step.y, -longest_step, longest_step)};
  return squared_length(step) > settled_step * settled_step;
}

std::vector<Track> Tracker::follow_all(std::size_t level, const Plane<float>& view,
                                       const std::vector<Point>& starts) const {
  const std::vector<QueryPatch>& patches = levels_[level].patches;
  std::vector<Track> tracks(patches.size());
  std::vector<std::uint32_t> moving(patches.size());
  for (std::uint32_t i = 0; i < patches.size(); ++i) {
    tracks[i].shift = starts[i];
    moving[i] = i;
  }
  // Patches take turns, so that the processor need not wait for one step to begin the next.
  for (int steps = 0; steps < track_steps; ++steps) {
    std::size_t count = 0;
    for (const std::uint32_t i : moving) {
      moving[count] = i;
      count += std::size_t{advance(level, patches[i], view, starts[i], tracks[i])};
    }
    moving.resize(count);
  }
  for (std::size_t i = 0; i < tracks.size(); ++i) {
    if (tracks[i].likeness < least_likeness) tracks[i] = {starts[i], 0};
  }
  return tracks;
}

/// The shift of each patch of level `to`, from the tracks around it. Each counts only across its edges.
std::vector<Point> Tracker::predict(std::size_t from, const std::vector<Track>& tracks,
                                    std::size_t to) const {
  struct Evidence {
    Tensor information;
    Point pull;

    Evidence plus(const Evidence& other, float share) const {
      return {information + other.information * share, pull + other.pull * share};
    }
  };
  const Level& source = levels_[from];
  std::vector<Point> shifts(levels_[to].patches.size());
  if (tracks.empty()) return shifts;
  std::vector<Evidence> cells(source.cells.size());
  for (std::size_t i = 0; i < tracks.size(); ++i) {
    if (tracks[i].likeness == 0) continue;
    const QueryPatch& patch = source.patches[i];
    const Tensor information =
        (patch.sharpness.inverse() * misfit_of(patch, tracks[i])).plus_identity(flow_roughness).inverse();
    cells[source.cell(patch.left / source.spacing, patch.top / source.spacing)] = {
        information, information * tracks[i].shift};
  }
  const float scale = float(1 << from) / float(1 << to);
  for (std::size_t i = 0; i < shifts.size(); ++i) {
    const Point place = source.place_of(levels_[to].patches[i].centre * (1 / float(1 << from)));
    const int column = std::clamp(math::round_to_int(place.x), 0, source.columns - 1);
    const int row = std::clamp(math::round_to_int(place.y), 0, source.rows - 1);
    Evidence sum{{0.02f, 0, 0.02f}, {}};
    for (int y = row - 1; y <= row + 1; ++y) {
      for (int x = column - 1; x <= column + 1; ++x) {
        const float nearness = 1 / math::square(1 + 2 * squared_length(Point{float(x), float(y)} - place));
        sum = sum.plus(cells[source.cell(x, y)], nearness);
      }
    }
    shifts[i] = sum.information.inverse() * sum.pull * scale;
  }
  return shifts;
}

/// Lets patches that fit badly start again from where a neighbour went.
void Tracker::improve(std::size_t index, const Plane<float>& view, std::vector<Track>& tracks) const {
  const Level& level = levels_[index];
  const auto offer = [&](int patch, Point shift) {
    if (patch < 0) return;
    Track& track = tracks[std::size_t(patch)];
    if (track.likeness > good_likeness || squared_length(shift - track.shift) < other_start * other_start)
      return;
    const float to_beat = std::max(track.likeness, least_likeness);
    Track other{shift, 0};
    for (int steps = 0; steps < track_steps; ++steps) {
      const bool moving = advance(index, level.patches[std::size_t(patch)], view, shift, other);
      if (!moving || other.likeness < hopeless_share * to_beat) break;
    }
    if (other.likeness > to_beat) track = other;
  };
  const std::size_t below = level.cell(0, 1) - level.cell(0, 0), count = level.cells.size();
  for (const bool backwards : {false, true}) {
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t cell = backwards ? count - 1 - i : i;
      if (level.cells[cell] < 0) continue;
      const Track track = tracks[std::size_t(level.cells[cell])];
      if (track.likeness == 0) continue;
      offer(level.cells[backwards ? cell - 1 : cell + 1], track.shift);
      offer(level.cells[backwards ? cell - below : cell + below], track.shift);
    }
  }
}

std::vector<Track> Tracker::track(const CanvasPyramid& view) const {
  std::vector<Track> tracks;
  for (std::size_t level = canvas_levels; level-- > 0;) {
    const std::vector<Point> starts =
        predict(std::min<std::size_t>(level + 1, canvas_levels - 1), tracks, level);
    tracks = follow_all(level, view[level], starts);
    improve(level, view[level], tracks);
  }
  return tracks;
}

}  // namespace asterism
