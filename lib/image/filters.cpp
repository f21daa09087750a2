#include "asterism/filters.hpp"

#include <algorithm>

#include "core/math.hpp"
#include "core/parallel.hpp"
#include "image/moment_rows.hpp"

namespace asterism {
namespace {

/// Room for the widest filter on either side of a row, in whole cache lines.
constexpr int moment_margin = 32;

/// Fills a plane as large as `plane` by `fill_row(filter, y, scratch, out)`. `scratch` has four rows.
template <class FillRow>
Plane<float> filter_by_rows(const Plane<float>& plane, float sigma, const Runtime& runtime,
                            const FillRow& fill_row) {
  Plane<float> result(plane.width(), plane.height());
  if (plane.empty()) return result;
  parallel_ranges(runtime, std::size_t(plane.height()), 64, [&](std::size_t first, std::size_t end) {
    MomentRows filter(plane.width(), sigma, runtime.simd);
    Plane<float> scratch(plane.width(), 4);
    for (int y = int(first); y < int(end); ++y) fill_row(filter, y, scratch, result.row(y));
  });
  return result;
}

/// Fills the first three rows of `moments` with g, x²g and y²g.
void even_moments(MomentRows& filter, const Plane<float>& plane, int y, Plane<float>& moments) {
  filter.down(plane, y, 0);
  filter.across(0, moments.row(0));
  filter.across(2, moments.row(1));
  filter.down(plane, y, 2);
  filter.across(0, moments.row(2));
}

}  // namespace

MomentRows::MomentRows(int width, float sigma, Simd simd)
    : kernels_(kernels::moments_kernels(simd)), width_(width), padded_(width + 2 * moment_margin, 1) {
  sigma = sigma > 0.5f ? std::min(sigma, 8.f) : 0.5f;
  radius_ = math::round_to_int(3 * sigma);
  padded_.fill(0);
  float total = 0;
  for (int k = 0; k <= radius_; ++k) {
    taps_[0][k] = math::exp(-0.5f * math::square(float(k) / sigma));
    total += taps_[0][k] * (k == 0 ? 1.f : 2.f);
  }
  for (int k = 0; k <= radius_; ++k) {
    taps_[0][k] /= total;
    taps_[1][k] = taps_[0][k] * float(k);
    taps_[2][k] = taps_[1][k] * float(k);
    variance_ += 2 * taps_[2][k];
  }
}

void MomentRows::down(const Plane<float>& plane, int y, int power) {
  const float* rows[2 * kernels::max_moment_radius + 1];
  for (int k = -radius_; k <= radius_; ++k) {
    rows[radius_ + k] = plane.row(std::clamp(y + k, 0, plane.height() - 1));
  }
  float* const out = padded_.row(0) + moment_margin;
  kernels_.correlate(rows, taps_[power], radius_, power == 1, width_, out);
  std::fill_n(out - radius_, radius_, out[0]);
  // Also replaces what the source's padding gave, which may be anything.
  std::fill_n(out + width_, moment_margin, out[width_ - 1]);
}

void MomentRows::across(int power, float* out) const {
  const float* shifted[2 * kernels::max_moment_radius + 1];
  for (int k = -radius_; k <= radius_; ++k) shifted[radius_ + k] = padded_.row(0) + moment_margin + k;
  kernels_.correlate(shifted, taps_[power], radius_, power == 1, width_, out);
}

Plane<float> gaussian_moment(const Plane<float>& plane, float sigma, int x_power, int y_power,
                             const Runtime& runtime) {
  return filter_by_rows(plane, sigma, runtime, [&](MomentRows& filter, int y, Plane<float>&, float* out) {
    filter.down(plane, y, std::clamp(y_power, 0, 2));
    filter.across(std::clamp(x_power, 0, 2), out);
  });
}

Plane<float> gaussian_laplacian(const Plane<float>& plane, float sigma, const Runtime& runtime) {
  return filter_by_rows(plane, sigma, runtime, [&](MomentRows& filter, int y, Plane<float>& v, float* out) {
    even_moments(filter, plane, y, v);
    filter.kernels().mix(v.row(1), 1, v.row(2), 1, plane.width(), out);
    filter.kernels().mix(v.row(0), 2, out, -1 / filter.variance(), plane.width(), out);
  });
}

Plane<float> steered_laplacian(const Plane<float>& plane, const Plane<float>& cosine,
                               const Plane<float>& sine, float sigma, const Runtime& runtime) {
  return filter_by_rows(plane, sigma, runtime, [&](MomentRows& filter, int y, Plane<float>& v, float* out) {
    even_moments(filter, plane, y, v);
    filter.down(plane, y, 1);
    filter.across(1, v.row(3));
    const float* const moments[] = {v.row(0), v.row(1), v.row(2), v.row(3)};
    filter.kernels().steer(moments, cosine.row(y), sine.row(y), filter.variance(), plane.width(), out);
  });
}

}  // namespace asterism
