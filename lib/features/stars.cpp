#include "asterism/stars.hpp"

#include <algorithm>
#include <optional>

#include "asterism/filters.hpp"
#include "core/math.hpp"
#include "core/parallel.hpp"
#include "core/ranking.hpp"
#include "image/moment_rows.hpp"
#include "kernels/stars.hpp"

namespace asterism {
namespace {

/// The products of the field's components.
struct FieldProducts {
  Plane<float> xx, yy, xy;

  FieldProducts(const OrientationField& field, Simd simd) {
    for (Plane<float>* plane : {&xx, &yy, &xy}) plane->resize(field.x.width(), field.x.height());
    for (int y = 0; y < xx.height(); ++y) {
      kernels::stars_kernels(simd).outer_product(field.x.row(y), field.y.row(y), xx.width(), xx.row(y),
                                                 yy.row(y), xy.row(y));
    }
  }
};

/// Makes the three measures a row at a time.
class StarRows {
 public:
  StarRows(const FieldProducts& products, float sigma, bool with_circle, Simd simd)
      : products_(products),
        kernels_(kernels::stars_kernels(simd)),
        filter_(products.xx.width(), sigma, simd),
        rows_(products.xx.width(), 11),
        with_circle_(with_circle) {
    rows_.fill(0);
  }

  void measure(int y, float* star, float* circle, float* simple) {
    int used = 0;
    const auto across = [&](int power) {
      filter_.across(power, rows_.row(used));
      return rows_.row(used++);
    };
    kernels::StarMoments m{};
    filter_.down(products_.xx, y, 0);
    m.g_xx = across(0);
    m.x2_xx = with_circle_ ? across(2) : m.g_xx;
    filter_.down(products_.xx, y, 2);
    m.y2_xx = across(0);
    filter_.down(products_.yy, y, 0);
    m.g_yy = across(0);
    m.x2_yy = across(2);
    if (with_circle_) filter_.down(products_.yy, y, 2);
    m.y2_yy = with_circle_ ? across(0) : m.g_yy;
    filter_.down(products_.xy, y, 0);
    m.g_xy = across(0);
    filter_.down(products_.xy, y, 1);
    m.xy_xy = across(1);
    kernels_.measures(m, filter_.variance(), rows_.width(), star, circle, simple);
  }

  void respond(int y, float* out) {
    measure(y, rows_.row(8), rows_.row(9), rows_.row(10));
    kernels_.inhibit(rows_.row(8), rows_.row(9), rows_.row(10), with_circle_ ? 1.f : 0.f, rows_.width(), out);
  }

 private:
  const FieldProducts& products_;
  const kernels::StarKernels& kernels_;
  MomentRows filter_;
  Plane<float> rows_;
  bool with_circle_;
};

/// Eq. 15: from a pixel to the point around which the field is least like a circle. None on a lone edge.
std::optional<Point> shift_to_star_centre(const OrientationField& field, const MomentRows& window, int x,
                                          int y) {
  const int radius = window.radius();
  float xx = 0, yy = 0, xy = 0;
  Point v;
  for (int dy = std::max(-radius, -y); dy <= std::min(radius, field.x.height() - 1 - y); ++dy) {
    const float *row_x = field.x.row(y + dy) + x, *row_y = field.y.row(y + dy) + x;
    for (int dx = std::max(-radius, -x); dx <= std::min(radius, field.x.width() - 1 - x); ++dx) {
      const Point normal{row_x[dx], row_y[dx]},
          weighted = normal * (window.gaussian(dx) * window.gaussian(dy));
      xx += weighted.x * normal.x;
      yy += weighted.y * normal.y;
      xy += weighted.x * normal.y;
      v = v + weighted * dot(normal, {float(dx), float(dy)});
    }
  }
  const float determinant = xx * yy - xy * xy;
  if (!(determinant > 1e-3f * math::square(xx + yy))) return std::nullopt;
  return Point{yy * v.x - xy * v.y, xx * v.y - xy * v.x} * (1 / determinant);
}

struct StarPeak {
  int x, y;
  float strength;
};

/// Strongest first.
std::vector<StarPeak> find_star_peaks(const Plane<float>& peaks, float threshold,
                                      PlaneView<std::uint8_t> mask, Simd simd) {
  std::vector<StarPeak> found;
  std::vector<std::int32_t> columns(std::size_t(peaks.width()));
  for (int y = 1; y + 1 < peaks.height(); ++y) {
    const int count = kernels::stars_kernels(simd).find_maxima(
        peaks.row(y - 1), peaks.row(y), peaks.row(y + 1), threshold, peaks.width(), columns.data());
    for (const int x : Span<const std::int32_t>(columns.data(), std::size_t(count))) {
      // Any cover counts, because the corners of a silhouette lie on the mask's very edge.
      if (mask.empty() || mask.at(x, y) > 0) found.push_back({x, y, peaks.at(x, y)});
    }
  }
  return best_by(std::move(found), SIZE_MAX, [](const StarPeak& peak) { return peak.strength; });
}

}  // namespace

StarMeasures measure_stars(const OrientationField& field, float sigma, const Runtime& runtime) {
  const int width = field.x.width(), height = field.x.height();
  if (field.x.empty()) return {};
  StarMeasures measures{{width, height}, {width, height}, {width, height}};
  const FieldProducts products(field, runtime.simd);
  StarRows rows(products, sigma, true, runtime.simd);
  for (int y = 0; y < height; ++y) {
    rows.measure(y, measures.star.row(y), measures.circle.row(y), measures.simple.row(y));
  }
  return measures;
}

Plane<float> star_response(const OrientationField& field, const StarOptions& options,
                           const Runtime& runtime) {
  if (field.x.empty()) return {};
  const int width = field.x.width();
  const FieldProducts products(field, runtime.simd);
  const bool with_circle = options.inhibition == StarInhibition::simple_and_circle;
  Plane<float> response(width, field.x.height());
  parallel_ranges(runtime, std::size_t(response.height()), 32, [&](std::size_t first, std::size_t end) {
    StarRows fine(products, options.sigma, with_circle, runtime.simd);
    StarRows coarse(products, options.second_sigma, with_circle, runtime.simd);
    Plane<float> second(width, 1);
    for (int y = int(first); y < int(end); ++y) {
      fine.respond(y, response.row(y));
      if (!(options.second_sigma > 0)) continue;
      coarse.respond(y, second.row(0));
      kernels::stars_kernels(runtime.simd).geometric_mean(second.row(0), width, response.row(y));
    }
  });
  return response;
}

std::vector<Point> detect_stars(const OrientationField& field, const StarOptions& options,
                                PlaneView<std::uint8_t> mask, const Runtime& runtime) {
  const Plane<float> peaks =
      gaussian_laplacian(star_response(field, options, runtime), options.sigma, runtime);
  const MomentRows window(1, options.sigma, runtime.simd);
  Plane<std::uint8_t> taken(peaks.width(), peaks.height());
  taken.fill(0);
  std::vector<Point> stars;
  for (const StarPeak& peak : find_star_peaks(peaks, options.threshold, mask, runtime.simd)) {
    if (stars.size() == options.max_points) break;
    Point star{float(peak.x), float(peak.y)};
    if (options.max_shift > 0) {
      const std::optional<Point> shift = shift_to_star_centre(field, window, peak.x, peak.y);
      if (!shift || !(length(*shift) <= options.max_shift * options.sigma)) continue;
      star = star + *shift;
    }
    // Peaks on several sides of a junction all lead to its centre.
    const int x = math::round_to_int(star.x), y = math::round_to_int(star.y);
    if (x < 1 || y < 1 || x + 1 >= taken.width() || y + 1 >= taken.height() || taken.at(x, y) != 0) continue;
    for (int dy = -1; dy <= 1; ++dy) std::fill_n(taken.row(y + dy) + x - 1, 3, std::uint8_t{1});
    stars.push_back(star);
  }
  return stars;
}

}  // namespace asterism
