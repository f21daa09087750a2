#include "pose/canvas.hpp"

#include <algorithm>

#include "asterism/picture.hpp"
#include "core/polygon.hpp"
#include "image/moment_rows.hpp"
#include "kernels/tracking.hpp"

namespace asterism {
namespace {

/// Bilinear samples further apart than this miss detail, so the source is averaged down first.
constexpr float widest_canvas_step = 1.4f;
constexpr float canvas_blur = 0.6f;
constexpr float canvas_octave_blur = 1.1f;
/// A blurred mask is trusted from here up.
constexpr float least_canvas_cover = 0.8f;

void resample_to_canvas(PlaneView<std::uint8_t> source, Similarity source_from_canvas, float gain,
                        float offset, Plane<float>& out, Simd simd) {
  Picture reduced;
  const float step = source_from_canvas.scale();
  if (step > widest_canvas_step) {
    const Box box = bounds_of(
        transformed(corners_of({-1, -1, float(out.width()), float(out.height())}), source_from_canvas));
    const auto within = [](float value, int low, int high) {
      return value > float(low) ? int(std::min(value, float(high))) : low;
    };
    const int left = within(box.left, 0, source.width - 1), top = within(box.top, 0, source.height - 1);
    const Region region{left, top, within(box.right + 1, left + 1, source.width) - left,
                        within(box.bottom + 1, top + 1, source.height) - top};
    const auto pixels = std::int64_t(float(region.width) * float(region.height) / (step * step)) + 1;
    make_picture({source.data, source.width, source.height, PixelFormat::grey, source.stride}, reduced,
                 {pixels, region}, {nullptr, nullptr, simd});
    source = reduced.luma;
    source_from_canvas = reduced.photo_from_picture.inverse() * source_from_canvas;
  }
  if (source.width < 2 || source.height < 2) return out.fill(0);
  const kernels::TrackingKernels& kernels = kernels::tracking_kernels(simd);
  for (int y = 0; y < out.height(); ++y) {
    kernels.sample_line(source, source_from_canvas(Point{0, float(y)}), source_from_canvas.factor, gain,
                        offset, out.width(), out.row(y));
  }
}

void fill_canvas_levels(const Plane<float>& sharp, CanvasPyramid& pyramid, Simd simd) {
  pyramid[0].resize(sharp.width(), sharp.height());
  MomentRows blur(sharp.width(), canvas_blur, simd);
  for (int y = 0; y < sharp.height(); ++y) {
    blur.down(sharp, y, 0);
    blur.across(0, pyramid[0].row(y));
  }
  Plane<float> row(sharp.width(), 1);
  for (std::size_t level = 1; level < canvas_levels; ++level) {
    const Plane<float>& finer = pyramid[level - 1];
    Plane<float>& plane = pyramid[level];
    plane.resize((finer.width() + 1) / 2, (finer.height() + 1) / 2);
    plane.fill(0);
    MomentRows octave_blur(finer.width(), canvas_octave_blur, simd);
    for (int y = 0; y < plane.height(); ++y) {
      octave_blur.down(finer, 2 * y, 0);
      octave_blur.across(0, row.row(0));
      kernels::tracking_kernels(simd).every_other(row.row(0), plane.width(), plane.row(y));
    }
  }
}

/// Narrows [first, end) to the x for which start + x · step lies from 0 to `last`.
void keep_columns_inside(float start, float step, float last, float& first, float& end) {
  if (std::fabs(step) < 1e-6f) step = 1e-6f;
  const float a = -start / step, b = (last - start) / step;
  first = std::min(std::max(first, std::min(a, b)), end);
  end = std::max(std::min(end, std::max(a, b) + 1), first);
}

}  // namespace

void Canvas::draw(PlaneView<std::uint8_t> luma, const Similarity& luma_from_canvas, CanvasPyramid& pyramid,
                  Simd simd) const {
  Plane<float> sharp(width, height);
  resample_to_canvas(luma, luma_from_canvas, 1, -128, sharp, simd);
  fill_canvas_levels(sharp, pyramid, simd);
}

void Canvas::draw_weights(PlaneView<std::uint8_t> mask, const Similarity& mask_from_canvas,
                          PlaneView<std::uint8_t> query, const Similarity& query_from_canvas,
                          CanvasPyramid& pyramid, Simd simd) const {
  Plane<float> sharp(width, height);
  if (mask.empty()) {
    sharp.fill(1);
  } else {
    resample_to_canvas(mask, mask_from_canvas, 1.f / 255, 0, sharp, simd);
  }
  for (int y = 0; y < height; ++y) {
    const Point start = query_from_canvas(Point{0, float(y)});
    float first = 0, end = float(width);
    keep_columns_inside(start.x, query_from_canvas.factor.x, float(query.width - 1), first, end);
    keep_columns_inside(start.y, query_from_canvas.factor.y, float(query.height - 1), first, end);
    std::fill(sharp.row(y), sharp.row(y) + int(first), 0.f);
    std::fill(sharp.row(y) + int(end), sharp.row(y) + width, 0.f);
  }
  fill_canvas_levels(sharp, pyramid, simd);
  for (Plane<float>& plane : pyramid) {
    for (int y = 0; y < plane.height(); ++y) {
      float* row = plane.row(y);
      kernels::tracking_kernels(simd).keep_above(least_canvas_cover, plane.width(), row);
    }
  }
}

}  // namespace asterism
