// An octave needs six blurred levels. Descriptors use three, which are kept; the other three and all the
// differences exist only a few rows at a time, in cache.
#include "asterism/dog.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/math.hpp"
#include "core/parallel.hpp"
#include "core/ranking.hpp"
#include "image/gaussian.hpp"
#include "kernels/extrema.hpp"

namespace asterism {
namespace {

constexpr int kept_levels = 3;
constexpr float level_sigmas[] = {1.6f, 2.0158737f, 2.5398417f, 3.2f, 4.0317474f, 5.0796834f};
constexpr int smallest_octave = 8;
/// Closer to the edge than this, the repeated pixels outside decide the response.
constexpr int dog_border = 3;

float sigma_between(int from, int to) {
  return std::sqrt(math::square(level_sigmas[to]) - math::square(level_sigmas[from]));
}

/// The 3×3×3 differences around a candidate.
struct DogCube {
  const std::int16_t* const* rows;
  std::ptrdiff_t centre, layer_stride;

  float operator()(int dx, int dy, int ds) const { return rows[1 + dy][centre + ds * layer_stride + dx]; }
};

struct DogPeak {
  Point offset;
  float scale_offset, value;
};

/// The top of the quadratic through the cube, unless it is an edge or lies too far off.
std::optional<DogPeak> fit_dog_peak(const DogCube& d, float edge_ratio) {
  const float value = d(0, 0, 0);
  const float xx = d(1, 0, 0) + d(-1, 0, 0) - 2 * value, yy = d(0, 1, 0) + d(0, -1, 0) - 2 * value;
  const float xy = (d(1, 1, 0) + d(-1, -1, 0) - d(1, -1, 0) - d(-1, 1, 0)) / 4;
  const float spatial = xx * yy - xy * xy;
  if (math::square(xx + yy) * edge_ratio >= math::square(edge_ratio + 1) * spatial) return {};
  // Of equal neighbours, only the first counts.
  for (int dx = -1; dx <= 1; ++dx) {
    if (d(dx, -1, 0) == value) return {};
  }
  if (d(-1, 0, 0) == value || d(0, 0, -1) == value) return {};

  const float ss = d(0, 0, 1) + d(0, 0, -1) - 2 * value;
  const Point mixed = Point{d(1, 0, 1) + d(-1, 0, -1) - d(1, 0, -1) - d(-1, 0, 1),
                            d(0, 1, 1) + d(0, -1, -1) - d(0, 1, -1) - d(0, -1, 1)} *
                      0.25f;
  const Point slope = Point{d(1, 0, 0) - d(-1, 0, 0), d(0, 1, 0) - d(0, -1, 0)} * 0.5f;
  const float scale_slope = (d(0, 0, 1) - d(0, 0, -1)) / 2;

  // Eliminating position leaves one equation in scale.
  const auto solve = [&](Point b) { return Point{yy * b.x - xy * b.y, xx * b.y - xy * b.x} * (1 / spatial); };
  const Point from_slope = solve(slope), drift = solve(mixed);
  const float curvature = ss - dot(mixed, drift);
  if (curvature * value >= 0) return {};
  const float scale_offset = std::clamp((dot(mixed, from_slope) - scale_slope) / curvature, -1.f, 1.f);
  const Point offset = (from_slope + drift * scale_offset) * -1;
  if (std::fabs(offset.x) > 1.5f || std::fabs(offset.y) > 1.5f) return {};
  return DogPeak{offset, scale_offset, value + (dot(slope, offset) + scale_slope * scale_offset) / 2};
}

/// Finds the keypoints in rows `first` to `end` of an octave, and fills their share of the next one.
void scan_octave_rows(const ScaleLevel* levels, FinePlane* next_octave, int first, int end,
                      const ScaleSpaceOptions& options, Simd simd, std::vector<Keypoint>& keypoints) {
  const kernels::ExtremaKernels& kernels = kernels::extrema_kernels(simd);
  const FinePlane& top = levels[kept_levels - 1].plane;
  const int width = top.width(), height = top.height();
  RowBlur blurs[] = {{width, sigma_between(2, 3), simd},
                     {width, sigma_between(2, 4), simd},
                     {width, sigma_between(2, 5), simd}};
  FinePlane passing(width, 4);
  Plane<std::int16_t> ring(width, 3 * kernels::dog_layers);
  ring.fill(0);
  const auto differences = [&](int y) { return ring.row(y % 3 * kernels::dog_layers); };
  Plane<std::int32_t> found(3 * static_cast<int>(ring.stride()), 1);
  const float least = options.contrast * fine_per_grey;
  const int threshold = std::clamp(static_cast<int>(0.85f * std::min(32000.f, least)), 2, 32000);

  for (int y = std::max(first - 1, 0); y <= std::min(end, height - 1); ++y) {
    // The first passing level alternates between two rows, because halving needs the one before.
    std::uint16_t* const fresh[] = {passing.row(y % 2), passing.row(2), passing.row(3)};
    for (int i = 0; i < 3; ++i) blurs[i](top, y, fresh[i]);
    if (next_octave != nullptr && y >= first && y < end) {
      halve_into(*next_octave, passing.row(1 - y % 2), fresh[0], y, width, height, simd);
    }
    const std::uint16_t* const stack[] = {
        levels[0].plane.row(y), levels[1].plane.row(y), top.row(y), fresh[0], fresh[1], fresh[2]};
    for (int layer = 0; layer < kernels::dog_layers; ++layer) {
      kernels.subtract_rows(stack[layer + 1], stack[layer], width, differences(y) + layer * ring.stride());
    }

    const int middle = y - 1;
    if (middle < std::max(first, dog_border) || middle >= height - dog_border) continue;
    const std::int16_t* const rows[] = {differences(y - 2), differences(middle), differences(y)};
    const int count = kernels.find_extrema(rows, ring.stride(), width, threshold, found.row(0));
    // The kernel's order depends on its vector width.
    std::sort(found.row(0), found.row(0) + count);
    for (int i = 0; i < count; ++i) {
      const int x = found.at(i, 0) / 4, layer = found.at(i, 0) % 4;
      if (x < dog_border || x >= width - dog_border) continue;
      const auto peak = fit_dog_peak({rows, layer * ring.stride() + x, ring.stride()}, options.edge_ratio);
      if (!peak || std::fabs(peak->value) < least) continue;
      const float sigma = level_sigmas[layer] * math::exp(peak->scale_offset * (0.69314718f / kept_levels));
      keypoints.push_back(
          {levels[0].origin + (Point{float(x), float(middle)} + peak->offset) * levels[0].step,
           sigma * levels[0].step, peak->value / fine_per_grey});
    }
  }
}

void build_octave(ScaleLevel* levels, bool last, const ScaleSpaceOptions& options, const Runtime& runtime,
                  std::vector<Keypoint>& keypoints) {
  for (int i = 1; i < kept_levels; ++i) {
    gaussian_blur(levels[i - 1].plane, sigma_between(i - 1, i), levels[i].plane, runtime);
    levels[i].step = levels[0].step;
    levels[i].origin = levels[0].origin;
    levels[i].sigma = level_sigmas[i] * levels[0].step;
  }
  if (!last) place_next_octave(levels[0], levels[kept_levels]);
  const auto bands = parallel_collect<Keypoint>(
      runtime, std::size_t(levels[0].plane.height()), 32,
      [&](std::size_t first, std::size_t end, std::vector<Keypoint>& band) {
        scan_octave_rows(levels, last ? nullptr : &levels[kept_levels].plane, static_cast<int>(first),
                         static_cast<int>(end), options, runtime.simd, band);
      });
  keypoints.insert(keypoints.end(), bands.begin(), bands.end());
}

}  // namespace

const ScaleLevel& ScaleSpace::level_for(float sigma) const {
  std::size_t index = 0;
  while (index + 1 < levels.size() && levels[index].sigma * levels[index + 1].sigma < sigma * sigma) ++index;
  return levels[index];
}

void build_scale_space(PlaneView<std::uint8_t> grey, ScaleSpace& space, const ScaleSpaceOptions& options,
                       const Runtime& runtime) {
  const int shorter = std::min(grey.width, grey.height);
  std::size_t octaves = 0;
  if (shorter >= smallest_octave) {
    for (int side = options.upsample ? 2 * shorter : shorter; side >= smallest_octave; side = (side + 1) / 2)
      ++octaves;
  }
  space.keypoints.clear();
  space.levels.resize(octaves * kept_levels);
  if (octaves == 0) return;

  ScaleLevel& base = space.levels[0];
  base.step = options.upsample ? 0.5f : 1;
  base.origin = options.upsample ? Point{-0.25f, -0.25f} : Point{};
  base.sigma = level_sigmas[0] * base.step;
  // A photo is taken to be blurred by half a pixel already.
  const float missing = std::sqrt(math::square(level_sigmas[0]) - math::square(0.5f / base.step));
  widen_and_blur(grey, options.upsample, missing, base.plane, runtime);
  for (std::size_t octave = 0; octave < octaves; ++octave) {
    build_octave(&space.levels[octave * kept_levels], octave + 1 == octaves, options, runtime,
                 space.keypoints);
  }
}

void keep_best(std::vector<Keypoint>& keypoints, std::size_t count) {
  keypoints =
      best_by(std::move(keypoints), count, [](const Keypoint& k) { return std::fabs(k.response) * k.sigma; });
}

}  // namespace asterism
