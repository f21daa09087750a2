#include "pose/rigid.hpp"

#include <algorithm>

#include "core/linear.hpp"
#include "core/math.hpp"
#include "core/ranking.hpp"
#include "kernels/rigid.hpp"

namespace asterism {
namespace {

using kernels::own_unknowns, kernels::shared_unknowns, kernels::slope_rows;

/// No track is surer than this variance, in canvas pixels.
constexpr float track_floor = 0.01f;
constexpr float rigid_outlier = 20;
// What is expected before the tracks are heard, as standard deviations: in canvas pixels, their inverse,
// and degrees.
constexpr float depth_spread = 100, perspective_spread = 0.002f, guess_spread = 6;
/// Keeps the turn of the canvas from leaping where the tracks hardly fix it.
constexpr float turn_damping = 100;
/// Variances that are forgiven in the first steps, while the shape is still rough.
constexpr float first_slack = 15, second_slack = 0.5f, slack_decay = 0.15f;

constexpr std::size_t least_spots = 6, scouting_spots = 64;
constexpr int scouting_turns = 3, scouting_steps = 4, rigid_steps = 7;

constexpr std::size_t most_unknowns = shared_unknowns + own_unknowns * most_fitted_views;

/// All that is solved for but the depths.
struct RigidState {
  /// The way to the query in radians (2), the angle of east on the canvas, perspective, and for each view
  /// what its alignment still lacks.
  std::array<float, most_unknowns> unknowns{};
  bool mirrored = false;
};

/// Bundle adjustment. Depths are eliminated from each step's equations, which leaves at most 16 unknowns.
class RigidProblem {
 public:
  RigidProblem(Span<const QueryPatch> patches, Span<const TrackedView> views,
               Span<const std::uint32_t> chosen, Simd simd)
      : kernels_(kernels::rigid_kernels(simd)),
        views_(views),
        count_(int((chosen.size() + 15) / 16 * 16)),
        size_(shared_unknowns + own_unknowns * int(views.size())),
        spots_(count_, 5),
        sights_(count_, 4 * int(views.size())),
        slopes_(2 * count_, slope_rows),
        depth_sums_(count_, size_ + 3) {
    spots_.fill(0);
    sights_.fill(0);
    Point middle;
    for (const std::uint32_t index : chosen)
      middle = middle + patches[index].centre * (1 / float(chosen.size()));
    for (int i = 0; i < int(chosen.size()); ++i) {
      const QueryPatch& patch = patches[chosen[std::size_t(i)]];
      const Point spot = patch.centre - middle;
      int row = 0;
      for (const float value : {spot.x, spot.y, patch.normal.x, patch.normal.y}) spots_.at(i, row++) = value;
      row = 0;
      for (const TrackedView& view : views) {
        const Track& track = view.tracks[chosen[std::size_t(i)]];
        sights_.at(i, row++) = spot.x + track.shift.x;
        sights_.at(i, row++) = spot.y + track.shift.y;
        for (const Point direction : {patch.normal, Point{-patch.normal.y, patch.normal.x}}) {
          const float sharpness = std::max(dot(direction, patch.sharpness * direction), 0.f);
          sights_.at(i, row++) =
              track.likeness > 0 ? sharpness / (misfit_of(patch, track) + track_floor * sharpness) : 0;
        }
      }
    }
  }

  /// Starts from a flat shape. Returns how many tracks are explained.
  float solve(RigidState& state, int steps) {
    std::fill_n(depths(), count_, 0.f);
    float explained = step(state, first_slack, true), slack = second_slack;
    for (int i = 1; i < steps; ++i, slack *= slack_decay) explained = step(state, slack, false);
    return explained;
  }

 private:
  float* depths() { return spots_.row(4); }

  kernels::RigidView view_model(const RigidState& state, std::size_t view, float slack) const {
    const float *x = state.unknowns.data(), *own = x + shared_unknowns + own_unknowns * view;
    const Point east = math::direction(x[2]), north = Point{-east.y, east.x} * (state.mirrored ? -1.f : 1.f);
    const Point left = views_[view].way * (math::pi / 180) - Point{x[0], x[1]};
    const Point way = east * left.x + north * left.y;
    return {way,
            way * (1 / (length(way) + 1e-9f)),
            math::direction(length(way)),
            east,
            north,
            x[3],
            {{1 + own[2], own[3]}, {own[0], own[1]}},
            slack,
            rigid_outlier};
  }

  /// Adds the equations of weighted rows, of which the last is the residual.
  /// Rows past the shared unknowns are for those `offset` further on.
  void add_rows(LeastSquares& system, const float* values, int rows, int count, int offset,
                float sign) const {
    float products[(most_unknowns + 1) * (most_unknowns + 2) / 2];
    kernels_.row_products(values, rows, count, products);
    const auto unknown = [&](int row) { return std::size_t(row < shared_unknowns ? row : row + offset); };
    const float* product = products;
    for (int row = 0; row + 1 < rows; ++row) {
      for (int other = row; other + 1 < rows; ++other)
        system.add_sum(unknown(row), unknown(other), sign * *product++);
      system.add_sum(unknown(row), std::size_t(size_), -sign * *product++);
    }
  }

  float step(RigidState& state, float slack, bool flat) {
    float* const x = state.unknowns.data();
    LeastSquares system{std::size_t(size_)};
    for (std::size_t i = 0; i < 2; ++i) system.pull(i, -x[i], 1 / math::square(math::radians(guess_spread)));
    system.pull(2, 0, turn_damping);
    // A flat shape says nothing about the cameras, so it gets its depths first.
    for (std::size_t i = 0; i < shared_unknowns && flat; ++i) system.pull(i, 0, 1e12f);

    system.pull(3, -x[3], 1 / math::square(perspective_spread));
    for (std::size_t i = shared_unknowns; i < std::size_t(size_); ++i) system.pull(i, 0, 0.01f);

    float *const residuals = depth_sums_.row(size_), *const firmness = depth_sums_.row(size_ + 1);
    std::fill(depth_sums_.row(0), residuals, 0.f);
    std::fill_n(firmness, count_, 1 / math::square(depth_spread));
    for (int i = 0; i < count_; ++i) residuals[i] = depths()[i] * firmness[i];
    float* const beliefs = depth_sums_.row(size_ + 2);
    std::fill_n(beliefs, count_, 0.f);
    for (std::size_t view = 0; view < views_.size(); ++view) {
      const int row = 4 * int(view), offset = own_unknowns * int(view);
      kernels_.linearise(
          {spots_.row(0), spots_.row(1), spots_.row(2), spots_.row(3), depths()},
          {sights_.row(row), sights_.row(row + 1), {sights_.row(row + 2), sights_.row(row + 3)}},
          view_model(state, view, slack), count_, slopes_.row(0),
          {depth_sums_.row(0), depth_sums_.row(shared_unknowns + offset), firmness, residuals, beliefs});
      add_rows(system, slopes_.row(0), slope_rows, 2 * count_, offset, 1);
    }
    float explained = 0;
    for (int i = 0; i < count_; ++i) explained += beliefs[i];
    kernels_.whiten(firmness, size_ + 1, count_, depth_sums_.row(0));
    add_rows(system, depth_sums_.row(0), size_ + 1, count_, 0, -1);

    float change[most_unknowns + 1];
    if (!system.solve(change)) return explained;
    for (int i = 0; i < size_; ++i) x[i] += change[i];
    change[size_] = 1;
    kernels_.update_depths(depth_sums_.row(0), change, size_ + 1, firmness, count_, depths());
    return explained;
  }

  const kernels::RigidKernels& kernels_;
  Span<const TrackedView> views_;
  int count_, size_;
  Plane<float> spots_, sights_, slopes_, depth_sums_;
};

/// The patches that were found in any view, the surest first.
std::vector<std::uint32_t> usable_patches(Span<const QueryPatch> patches, Span<const TrackedView> views) {
  std::vector<float> merits(patches.size());
  for (std::size_t i = 0; i < patches.size(); ++i) {
    for (const TrackedView& view : views) merits[i] += math::square(math::square(view.tracks[i].likeness));
  }
  std::vector<std::uint32_t> order = rank_descending(merits);
  while (!order.empty() && merits[order.back()] == 0) order.pop_back();
  return order;
}

}  // namespace

std::optional<RigidFit> fit_rigid(Span<const QueryPatch> patches, Span<const TrackedView> views, Simd simd) {
  const std::vector<std::uint32_t> usable = usable_patches(patches, views);
  if (usable.size() < least_spots) return std::nullopt;

  // Which way is east on the canvas is unknown. Half a turn would only turn the shape inside out.
  RigidProblem scout(patches, views, {usable.data(), std::min(usable.size(), scouting_spots)}, simd);
  RigidState best;
  float most = 0;
  for (int start = 0; start < (views.size() > 2 ? 2 : 1) * scouting_turns; ++start) {
    RigidState state;
    state.unknowns[2] = math::pi * (float(start) + 0.3f) / scouting_turns;
    state.mirrored = start >= scouting_turns;
    const float explained = scout.solve(state, scouting_steps);
    if (!(explained > most)) continue;
    most = explained;
    best = state;
  }
  RigidProblem problem(patches, views, usable, simd);
  const float explained = problem.solve(best, rigid_steps);
  const Point way = Point{best.unknowns[0], best.unknowns[1]} * (180 / math::pi);
  if (!(length(way) < 90)) return std::nullopt;
  return RigidFit{way, explained};
}

}  // namespace asterism
