#include "pose/turn.hpp"

#include <algorithm>
#include <vector>

#include "core/math.hpp"
#include "kernels/tracking.hpp"

namespace asterism {
namespace {

constexpr int spoke_count = 48, spoke_samples = 16;

Point thumbnail_middle(const PictureView& thumbnail) {
  return {float(thumbnail.luma.width - 1) / 2, float(thumbnail.luma.height - 1) / 2};
}

/// Brightness along spokes from the thumbnail's middle out to `radius` photo pixels, a spoke to a row.
Plane<float> sample_spokes(const PictureView& thumbnail, float radius, Simd simd) {
  Plane<float> spokes(spoke_samples, spoke_count);
  const float spacing = radius / spoke_samples / thumbnail.photo_from_picture.scale();
  for (int spoke = 0; spoke < spoke_count; ++spoke) {
    const Point step = math::direction(2 * math::pi * float(spoke) / spoke_count) * spacing;
    kernels::tracking_kernels(simd).sample_line(thumbnail.luma, thumbnail_middle(thumbnail) + step, step, 1,
                                                -128, spoke_samples, spokes.row(spoke));
  }
  return spokes;
}

}  // namespace

Similarity align_by_turning(const View& from, const View& to, Simd simd) {
  const PictureView &a = from.thumbnail, &b = to.thumbnail;
  // A photo that was saved at another size still shows the same.
  const float scale = a.mask.empty() ? length({float(to.width), float(to.height)}) /
                                           length({float(from.width), float(from.height)})
                                     : 1;
  const float radius =
      0.5f * std::sqrt(float(a.luma.width) * float(a.luma.height)) * a.photo_from_picture.scale();
  const Plane<float> first = sample_spokes(a, radius, simd), second = sample_spokes(b, radius * scale, simd);
  int best = 0;
  float highest = 0;
  for (int turn = 0; turn < spoke_count; ++turn) {
    float rings[spoke_samples] = {}, score = 0;
    for (int spoke = 0; spoke < spoke_count; ++spoke) {
      const float *own = first.row(spoke), *other = second.row((spoke + turn) % spoke_count);
      for (int i = 0; i < spoke_samples; ++i) rings[i] += own[i] * other[i];
    }
    for (int i = 0; i < spoke_samples; ++i) score += rings[i] * float(i + 1);
    if (turn == 0 || score > highest) {
      best = turn;
      highest = score;
    }
  }
  const Point factor = math::direction(2 * math::pi * float(best) / spoke_count) * scale;
  return {factor, b.photo_from_picture(thumbnail_middle(b)) -
                      complex_product(factor, a.photo_from_picture(thumbnail_middle(a)))};
}

}  // namespace asterism
