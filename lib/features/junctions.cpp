#include "features/junctions.hpp"

#include <algorithm>

#include "core/math.hpp"
#include "core/parallel.hpp"
#include "image/gaussian.hpp"
#include "kernels/tensor.hpp"

namespace asterism {
namespace {

constexpr int junction_border = 3;
constexpr float tensor_per_grey = 0.7f * fine_per_grey;

/// Three planes of a few rows each; a row lies at its number modulo their height.
class TensorRing {
 public:
  TensorRing(int width, int rows) : planes_{{width, rows}, {width, rows}, {width, rows}} {}

  const FinePlane& plane(int part) const { return planes_[part]; }
  std::uint16_t* row(int part, int y) { return planes_[part].row(y % planes_[part].height()); }
  kernels::TensorRows rows(int y) { return {row(0, y), row(1, y), row(2, y)}; }

 private:
  FinePlane planes_[3];
};

/// Eq. 15: the point that the edges around x, y run closest to. Under a Gaussian window, the tensor's
/// first moment is σ² times its divergence.
Point star_offset(TensorRing& tensor, int x, int y, float sigma) {
  const auto at = [&](int part, int dx, int dy) { return float(tensor.row(part, y + dy)[x + dx]); };
  const auto slope = [&](int part) {
    return Point{at(part, 1, 0) - at(part, -1, 0), at(part, 0, 1) - at(part, 0, -1)} * 0.5f;
  };
  const Point trace = slope(0), cosine = slope(1), sine = slope(2);
  const Point moment = Point{trace.x + cosine.x + sine.y, sine.x + trace.y - cosine.y} * math::square(sigma);
  const float xx = at(0, 0, 0) + (at(1, 0, 0) - kernels::tensor_bias),
              yy = at(0, 0, 0) - (at(1, 0, 0) - kernels::tensor_bias);
  const float xy = at(2, 0, 0) - kernels::tensor_bias;
  return Point{yy * moment.x - xy * moment.y, xx * moment.y - xy * moment.x} * (1 / (xx * yy - xy * xy));
}

void scan_junction_rows(const ScaleLevel& level, int first, int end, float threshold, Simd simd,
                        std::vector<Keypoint>& junctions) {
  const kernels::TensorKernels& kernels = kernels::tensor_kernels(simd);
  const FinePlane& plane = level.plane;
  const int width = plane.width(), height = plane.height();
  const float sigma = 1.0f * level.sigma / level.step;
  RowBlur blur(width, sigma, simd);
  TensorRing sharp(width, 2 * blur.radius() + 1), smooth(width, 3);
  Plane<std::int16_t> strengths(width, 3);
  strengths.fill(0);
  std::vector<std::int32_t> found(std::size_t(strengths.stride()));

  first = std::max(first, junction_border);
  end = std::min(end, height - junction_border);
  int next = std::max(first - 1 - blur.radius(), 0);
  for (int y = first - 1; y <= end; ++y) {
    for (; next <= std::min(y + blur.radius(), height - 1); ++next) {
      kernels.gradient_tensor(plane.row(std::max(next - 1, 0)), plane.row(next),
                              plane.row(std::min(next + 1, height - 1)), width, sharp.rows(next));
      // The two end values were made from what lies beyond the row.
      for (int part = 0; part < 3; ++part) {
        std::uint16_t* row = sharp.row(part, next);
        row[0] = row[1];
        row[width - 1] = row[width - 2];
      }
    }
    for (int part = 0; part < 3; ++part) blur.from_ring(sharp.plane(part), height, y, smooth.row(part, y));
    kernels.corner_strength(smooth.rows(y), width, 0.08f, strengths.row(y % 3));
    if (y <= first) continue;

    const std::int16_t* const rows[] = {strengths.row((y - 2) % 3), strengths.row((y - 1) % 3),
                                        strengths.row(y % 3)};
    const int count = kernels.find_peaks(
        rows, width, std::max(static_cast<int>(threshold * tensor_per_grey), 1), found.data());
    for (const int x : Span<const std::int32_t>(found.data(), std::size_t(count))) {
      if (x < junction_border || x >= width - junction_border) continue;
      const auto strength = [&](int dx, int dy) { return float(rows[1 + dy][x + dx]); };
      const float peak = strength(0, 0);
      if (peak == strength(-1, 0) || peak == strength(0, -1)) continue;
      const auto top = [&](float before, float after) {
        return 0.5f * (after - before) / (2 * peak - before - after);
      };
      const Point summit{top(strength(-1, 0), strength(1, 0)), top(strength(0, -1), strength(0, 1))};
      Point offset = summit + (star_offset(smooth, x, y - 1, sigma) - summit) * 0.5f;
      if (!(squared_length(offset) < math::square(2 * sigma))) offset = summit;
      junctions.push_back({level.origin + (Point{float(x), float(y - 1)} + offset) * level.step, level.sigma,
                           peak / tensor_per_grey});
    }
  }
}

}  // namespace

std::vector<Keypoint> detect_junctions(const ScaleLevel& level, float threshold, const Runtime& runtime) {
  return parallel_collect<Keypoint>(
      runtime, std::size_t(level.plane.height()), 48,
      [&](std::size_t first, std::size_t end, std::vector<Keypoint>& junctions) {
        scan_junction_rows(level, static_cast<int>(first), static_cast<int>(end), threshold, runtime.simd,
                           junctions);
      });
}

}  // namespace asterism
