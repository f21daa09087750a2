#include "pose/blend.hpp"

#include <algorithm>

#include "core/linear.hpp"
#include "core/math.hpp"

namespace asterism {
namespace {

/// What no patch's position is surer than, as a variance in canvas pixels.
constexpr float track_floor = 0.01f;
constexpr float shift_floor = 0.0f;
constexpr float worst_track_variance = 2;
constexpr float blend_rounds = 8;
constexpr float outlier_scale = 3;
constexpr float share_prior = 10;
constexpr float stretch_prior = 1e7f;
constexpr float helmert = 1;

constexpr std::size_t blend_unknowns = 8;

/// What one patch says about movement in one direction.
struct BlendRow {
  Point normal, position;
  std::array<float, most_blended_views> shifts, variances;
};

std::vector<BlendRow> blend_rows(Span<const QueryPatch> patches, Span<const BlendedView> views) {
  std::vector<BlendRow> rows;
  Point middle;
  for (const QueryPatch& patch : patches) middle = middle + patch.centre * (1 / float(patches.size()));
  for (std::size_t i = 0; i < patches.size(); ++i) {
    const Tensor& h = patches[i].sharpness;
    const float half_gap = length({(h.xx - h.yy) / 2, h.xy}), larger = (h.xx + h.yy) / 2 + half_gap;
    Point normal = h.xx > h.yy ? Point{larger - h.yy, h.xy} : Point{h.xy, larger - h.xx + 1e-6f};
    normal = normal * (1 / length(normal));
    for (const float sharpness : {larger, larger - 2 * half_gap}) {
      BlendRow row{normal, patches[i].centre - middle, {}, {}};
      std::size_t usable = 0;
      for (std::size_t k = 0; k < views.size(); ++k) {
        const Track& track = views[k].tracks[i];
        row.shifts[k] = dot(normal, track.shift);
        row.variances[k] = track.misfit / sharpness + track_floor + shift_floor * squared_length(track.shift);
        usable += row.variances[k] < worst_track_variance ? 1 : 0;
      }
      if (usable >= 2 && sharpness > 0) rows.push_back(row);
      normal = {-normal.y, normal.x};
    }
  }
  return rows;
}

}  // namespace

std::array<float, most_blended_views> shares_of(Span<const Point> places, Point target) {
  const Point a = places[1] - places[0], p = target - places[0];
  if (places.size() == 2) return {1 - dot(a, p) / dot(a, a), dot(a, p) / dot(a, a), 0};
  const Point b = places[2] - places[0];
  const float second = cross(p, b) / cross(a, b), third = cross(a, p) / cross(a, b);
  return {1 - second - third, second, third};
}

std::optional<Blend> blend_views(Span<const QueryPatch> patches, Span<const BlendedView> views, Point guess) {
  const std::vector<BlendRow> rows = blend_rows(patches, views);
  if (rows.size() < 8) return std::nullopt;
  Point places[most_blended_views];
  for (std::size_t k = 0; k < views.size(); ++k) places[k] = views[k].place;
  const auto prior = shares_of({places, views.size()}, guess);
  float x[blend_unknowns] = {prior[1], prior[2]};
  for (int round = 0; round < blend_rounds; ++round) {
    const float w[] = {1 - x[0] - x[1], x[0], x[1]};
    const float slack = round < blend_rounds - 3 ? 1.f / float(1 << (2 * round)) : 0;
    LeastSquares system(blend_unknowns);
    system.pull(0, prior[1] - x[0], share_prior);
    system.pull(1, prior[2] - x[1], share_prior);
    for (std::size_t j = 2; j < 6; ++j) system.pull(j, -x[j], 1e-2f);
    for (std::size_t j = 6; j < 8; ++j) system.pull(j, -x[j], stretch_prior);
    for (const BlendRow& row : rows) {
      const Point n = row.normal, p = row.position;
      float c[blend_unknowns] = {
          0, 0, n.x, n.y, dot(n, p), cross(p, n), n.x * p.x - n.y * p.y, n.x * p.y + n.y * p.x};
      float residual = 0, variance = slack;
      for (std::size_t k = 0; k < 3; ++k) {
        residual += w[k] * row.shifts[k];
        variance += (w[k] * w[k] + 0.003f) * row.variances[k];
      }
      for (std::size_t j = 2; j < blend_unknowns; ++j) residual += c[j] * x[j];
      const float pull = helmert * residual / variance;
      const auto corrected = [&](std::size_t k) { return row.shifts[k] - w[k] * row.variances[k] * pull; };
      for (std::size_t k = 1; k < views.size(); ++k) c[k - 1] = corrected(k) - corrected(0);
      system.add(c, -residual, 1 / (variance + residual * residual / outlier_scale));
    }
    float step[blend_unknowns];
    if (!system.solve(step)) return std::nullopt;
    for (std::size_t j = 0; j < blend_unknowns; ++j) x[j] += step[j];
  }
  return Blend{places[0] + (places[1] - places[0]) * x[0] + (places[2] - places[0]) * x[1], 0};
}

}  // namespace asterism
