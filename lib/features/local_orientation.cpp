#include <algorithm>

#include "asterism/filters.hpp"
#include "asterism/stars.hpp"
#include "core/math.hpp"
#include "core/parallel.hpp"
#include "image/moment_rows.hpp"
#include "kernels/stars.hpp"

namespace asterism {

OrientationField local_orientation(PlaneView<std::uint8_t> grey, const OrientationOptions& options,
                                   const Runtime& runtime) {
  if (grey.empty()) return {};
  const kernels::StarKernels& kernels = kernels::stars_kernels(runtime.simd);
  const int width = grey.width, height = grey.height;
  Plane<float> values(width, height);
  for (int y = 0; y < height; ++y) kernels.bytes_to_floats(grey.row(y), width, values.row(y));
  OrientationField field{gaussian_moment(values, options.sigma, 1, 0, runtime),
                         gaussian_moment(values, options.sigma, 0, 1, runtime)};

  const float gain = 1 / MomentRows(1, options.sigma, runtime.simd).variance();
  const float exponent = options.exponent > 0 ? std::min(options.exponent, 1.f) : 0;
  parallel_ranges(runtime, std::size_t(height), 64, [&](std::size_t first, std::size_t end) {
    for (int y = int(first); y < int(end); ++y) {
      kernels.split_gradient(field.x.row(y), field.y.row(y), gain, exponent, width, values.row(y));
    }
  });
  if (options.inhibition_sigma > 0) {
    values = steered_laplacian(values, field.x, field.y, options.inhibition_sigma, runtime);
  }
  for (int y = 0; y < height; ++y)
    kernels.rescale_gradient(values.row(y), width, field.x.row(y), field.y.row(y));
  return field;
}

Image draw_orientation(const OrientationField& field) {
  Image image(field.x.width(), field.x.height(), PixelFormat::rgb);
  float longest = 1e-6f;
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x)
      longest = std::max(longest, length({field.x.at(x, y), field.y.at(x, y)}));
  }
  constexpr Point primaries[] = {{-1, 0}, {0.5f, 0.8660254f}, {0.5f, -0.8660254f}};
  for (int y = 0; y < image.height; ++y) {
    std::uint8_t* out = image.row(y);
    for (int x = 0; x < image.width; ++x) {
      const Point vector{field.x.at(x, y), field.y.at(x, y)};
      const Point hue = complex_product(vector, vector) * (1 / (squared_length(vector) + 1e-12f));
      const float brightness = std::min(1.5f * length(vector) / longest, 1.f);
      for (const Point primary : primaries) {
        *out++ = std::uint8_t(
            math::round_to_int(255 * brightness * std::clamp(0.5f + dot(hue, primary), 0.f, 1.f)));
      }
    }
  }
  return image;
}

}  // namespace asterism
