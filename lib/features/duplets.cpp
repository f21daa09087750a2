#include "asterism/duplets.hpp"

#include <algorithm>

#include "core/parallel.hpp"
#include "features/patch_batch.hpp"
#include "image/gaussian.hpp"
#include "kernels/stars.hpp"

namespace asterism {
namespace {

constexpr int duplet_patch_side = 4, duplet_patch_samples = duplet_patch_side * duplet_patch_side;
/// Of the blur, in sample spacings.
constexpr float duplet_blur = 0.5f;
/// Of a descriptor. Hardly any value then needs more than a byte.
constexpr float duplet_length = 320;

/// Two levels to an octave, from a blur of one pixel until it passes `largest_sigma`.
ScaleSpace blurred_levels(FinePlane sharp, float largest_sigma, const Runtime& runtime) {
  constexpr float root_two = 1.4142135f;
  ScaleSpace space;
  ScaleLevel level;
  level.sigma = 1;
  gaussian_blur(sharp, 1, level.plane, runtime);
  for (;;) {
    ScaleLevel softer{{}, level.step, level.origin, level.sigma * root_two}, next;
    gaussian_blur(level.plane, 1, softer.plane, runtime);
    const int width = level.plane.width(), height = level.plane.height();
    const bool last = softer.sigma >= largest_sigma || std::min(width, height) < 4;
    if (!last) {
      gaussian_blur(softer.plane, root_two, sharp, runtime);
      place_next_octave(level, next);
      for (int y = 0; y < height; ++y) {
        halve_into(next.plane, sharp.row(std::max(y - 1, 0)), sharp.row(y), y, width, height, runtime.simd);
      }
    }
    space.levels.push_back(std::move(level));
    space.levels.push_back(std::move(softer));
    if (last) return space;
    level = std::move(next);
  }
}

/// The double-angle image at every blur that the patches need.
struct DoubleAngleLevels {
  ScaleSpace real, imaginary;
};

DoubleAngleLevels double_angle_levels(const OrientationField& field, float largest_sigma,
                                      const Runtime& runtime) {
  const int width = field.x.width(), height = field.x.height();
  // The steepest gradient that bytes can hold, with no exponent, just fits.
  constexpr float gain = 150;
  FinePlane real(width, height), imaginary(width, height);
  for (int y = 0; y < height; ++y) {
    kernels::stars_kernels(runtime.simd)
        .double_angle(field.x.row(y), field.y.row(y), gain, width, real.row(y), imaginary.row(y));
  }
  return {blurred_levels(std::move(real), largest_sigma, runtime),
          blurred_levels(std::move(imaginary), largest_sigma, runtime)};
}

void describe_duplet_range(const DoubleAngleLevels& levels, Span<const Frame> pairs, const PatchShape& shape,
                           Simd simd, std::uint8_t* bytes) {
  PatchBatch real(shape, simd), imaginary(shape, simd);
  Plane<float> values = real.make_values(int{duplet_size});
  const std::size_t lanes = real.lanes();
  for (std::size_t first = 0; first < pairs.size(); first += lanes) {
    const std::size_t count = std::min(lanes, pairs.size() - first);
    for (std::size_t end = 0; end < 2; ++end) {
      Frame patches[kernels::max_lanes];
      float turn_real[kernels::max_lanes] = {}, turn_imaginary[kernels::max_lanes] = {};
      for (std::size_t i = 0; i < count; ++i) {
        const auto [centre, axis] = pairs[first + i];
        patches[i] = {end == 0 ? centre - axis : centre + axis, axis};
        // e^(-2iβ), for a pair whose direction is β.
        const Point twice = complex_product(axis, axis) * (1 / (squared_length(axis) + 1e-12f));
        turn_real[i] = twice.x;
        turn_imaginary[i] = -twice.y;
      }
      real.sample(levels.real, {patches, count}, 0, count);
      imaginary.sample(levels.imaginary, {patches, count}, 0, count);
      kernels::stars_kernels(simd).turn_samples(real.patches(), imaginary.patches(), turn_real,
                                                turn_imaginary, duplet_patch_samples,
                                                values.row(0) + end * duplet_size / 2 * lanes);
    }
    real.kernels().normalise(values.row(0), int{duplet_size}, 1, duplet_length);
    real.kernels().to_bytes(values.row(0), int{duplet_size}, 128, int(count), duplet_size,
                            bytes + first * duplet_size);
  }
}

}  // namespace

std::vector<std::uint8_t> describe_duplets(const OrientationField& field, Span<const Frame> pairs,
                                           float patch_side, const Runtime& runtime) {
  std::vector<std::uint8_t> bytes(pairs.size() * duplet_size, 128);
  if (pairs.empty() || field.x.width() < 2 || field.x.height() < 2) return bytes;
  const float spacing = 2 * patch_side / duplet_patch_side;
  const PatchShape shape{duplet_patch_side, spacing, duplet_blur * spacing};
  float longest = 0;
  for (const Frame& pair : pairs) longest = std::max(longest, length(pair.axis));
  const DoubleAngleLevels levels = double_angle_levels(field, longest * shape.blur, runtime);
  parallel_ranges(runtime, pairs.size(), 256, [&](std::size_t first, std::size_t end) {
    describe_duplet_range(levels, pairs.subspan(first, end - first), shape, runtime.simd,
                          &bytes[first * duplet_size]);
  });
  return bytes;
}

std::vector<std::uint8_t> project_duplets(Bytes descriptors, Span<const float> axes, const Runtime& runtime) {
  const kernels::PatchKernels& kernels = kernels::patches_kernels(runtime.simd);
  const std::size_t count = descriptors.size() / duplet_size, size = axes.size() / duplet_size / 4 * 4;
  const auto lanes = std::size_t(kernels.lanes);
  std::vector<std::uint8_t> bytes(count * size);
  std::vector<float> inputs(duplet_size * lanes), outputs(size * lanes);
  for (std::size_t first = 0; first < count && size > 0; first += lanes) {
    const std::size_t batch = std::min(lanes, count - first);
    for (std::size_t i = 0; i < batch * duplet_size; ++i) {
      // Shortened so that even a duplet that lies along an axis fits a byte.
      inputs[i % duplet_size * lanes + i / duplet_size] =
          float(descriptors[first * duplet_size + i] - 128) * (127 / duplet_length);
    }
    kernels.multiply(inputs.data(), int{duplet_size}, axes.data(), int(size), outputs.data());
    kernels.to_bytes(outputs.data(), int(size), 128, int(batch), size, &bytes[first * size]);
  }
  return bytes;
}

Features extract_duplets(PlaneView<std::uint8_t> grey, const DupletOptions& options,
                         PlaneView<std::uint8_t> mask, const Runtime& runtime) {
  const OrientationField field = local_orientation(grey, options.orientation, runtime);
  const std::vector<Point> stars = detect_stars(field, options.stars, mask, runtime);
  Features features{pair_points(stars, options.pairs), {}, duplet_size};
  features.descriptors = describe_duplets(field, features.frames, options.patch_side, runtime);
  return features;
}

}  // namespace asterism
