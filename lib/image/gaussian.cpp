#include "image/gaussian.hpp"

#include <algorithm>

#include "core/math.hpp"
#include "core/parallel.hpp"

namespace asterism {
namespace {

constexpr int blur_margin = 32;  // A whole line, so that the row itself stays aligned.
constexpr std::size_t blur_rows_a_task = 32;

}  // namespace

RowBlur::RowBlur(int width, float sigma, Simd simd)
    : kernels_(kernels::blur_kernels(simd)),
      width_(width),
      radius_(std::clamp(static_cast<int>(3 * sigma + 0.8f), 1, kernels::max_blur_radius)),
      padded_(width + 2 * blur_margin, 1) {
  const auto bell = [&](int k) { return math::exp(-0.5f * math::square(float(k) / sigma)); };
  float total = 1;
  for (int k = 1; k <= radius_; ++k) total += 2 * bell(k);
  int rest = 65536;
  for (int k = 1; k <= radius_; ++k) {
    weights_[k] = static_cast<std::uint16_t>(math::round_to_int(65536 * bell(k) / total));
    rest -= 2 * weights_[k];
  }
  weights_[0] = static_cast<std::uint16_t>(std::min(rest, 65535));
}

void RowBlur::operator()(const FinePlane& source, int y, std::uint16_t* out) {
  from_ring(source, source.height(), y, out);
}

void RowBlur::from_ring(const FinePlane& ring, int height, int y, std::uint16_t* out) {
  const std::uint16_t* taps[2 * kernels::max_blur_radius + 1];
  int slot = std::max(y - radius_, 0) % ring.height();
  for (int k = 0, source = y - radius_; k <= 2 * radius_; ++k, ++source) {
    taps[k] = ring.row(slot);
    if (source >= 0 && source < height - 1 && ++slot == ring.height()) slot = 0;
  }
  std::uint16_t* middle = padded_.row(0) + blur_margin;
  kernels_.weigh_rows(taps, weights_.data(), radius_, width_, middle);
  std::fill_n(middle - 16, 16, middle[0]);
  std::fill_n(middle + width_, 16, middle[width_ - 1]);
  for (int k = 0; k <= 2 * radius_; ++k) taps[k] = middle + k - radius_;
  kernels_.weigh_rows(taps, weights_.data(), radius_, width_, out);
}

void gaussian_blur(const FinePlane& source, float sigma, FinePlane& result, const Runtime& runtime) {
  result.resize(source.width(), source.height());
  if (source.empty()) return;
  parallel_ranges(runtime, std::size_t(source.height()), blur_rows_a_task,
                  [&](std::size_t first, std::size_t end) {
                    RowBlur blur(source.width(), sigma, runtime.simd);
                    for (auto y = static_cast<int>(first); y < static_cast<int>(end); ++y)
                      blur(source, y, result.row(y));
                  });
}

void widen_and_blur(PlaneView<std::uint8_t> bytes, bool doubled, float sigma, FinePlane& result,
                    const Runtime& runtime) {
  const kernels::BlurKernels& kernels = kernels::blur_kernels(runtime.simd);
  const int factor = doubled ? 2 : 1, width = factor * bytes.width, height = factor * bytes.height;
  result.resize(width, height);
  parallel_ranges(runtime, std::size_t(height), blur_rows_a_task, [&](std::size_t first, std::size_t end) {
    RowBlur blur(width, sigma, runtime.simd);
    FinePlane ring(width, 2 * blur.radius() + 1), single(bytes.width, 1);
    const auto widen = [&](int y, std::uint16_t* out) {
      if (!doubled) return kernels.widen_rows(bytes.row(y), bytes.row(y), width, out);
      const int other = std::clamp(y / 2 + (y % 2 == 0 ? -1 : 1), 0, bytes.height - 1);
      std::uint16_t* row = single.row(0);
      kernels.widen_rows(bytes.row(y / 2), bytes.row(other), bytes.width, row);
      row[-1] = row[0];
      row[bytes.width] = row[bytes.width - 1];
      kernels.double_row(row, bytes.width, out);
    };
    int next = std::max(static_cast<int>(first) - blur.radius(), 0);
    for (auto y = static_cast<int>(first); y < static_cast<int>(end); ++y) {
      for (; next <= std::min(y + blur.radius(), height - 1); ++next)
        widen(next, ring.row(next % ring.height()));
      blur.from_ring(ring, height, y, result.row(y));
    }
  });
}

void place_next_octave(const ScaleLevel& level, ScaleLevel& next) {
  const int width = level.plane.width(), height = level.plane.height();
  next.plane.resize((width + 1) / 2, (height + 1) / 2);
  next.step = 2 * level.step;
  next.origin = level.origin + Point{float(1 - width % 2), float(1 - height % 2)} * (level.step / 2);
  next.sigma = 2 * level.sigma;
}

void halve_into(FinePlane& half, const std::uint16_t* previous_row, const std::uint16_t* row, int y,
                int width, int height, Simd simd) {
  if (y % 2 == height % 2) return;
  kernels::blur_kernels(simd).halve_rows(height % 2 == 0 ? previous_row : row, row, 1 - width % 2,
                                         half.width(), half.row(y / 2));
}

}  // namespace asterism
