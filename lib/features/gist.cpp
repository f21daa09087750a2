#include "features/gist.hpp"

#include <algorithm>
#include <cmath>

#include "core/math.hpp"
#include "features/joint_descriptor.hpp"
#include "kernels/gist.hpp"

namespace asterism {
namespace {

using kernels::gist_columns, kernels::gist_values, kernels::shape_size;

/// Where each kind of value starts. The last is always 1, which gives the sums of the others.
constexpr int first_colour = shape_size, first_harmonic = first_colour + kernels::colour_size,
              constant_value = gist_values - 1;

/// Writes every second of `out`.
void write_gist_values(const std::uint8_t* descriptor, Point axis, std::int16_t* out) {
  const auto put = [&](std::ptrdiff_t place, int value) {
    out[2 * place] = static_cast<std::int16_t>(value);
  };
  for (int i = 0; i < kernels::half_size; ++i) {
    put(i, 2 * (descriptor[i] & 15) - 15);
    put(kernels::half_size + i, 2 * (descriptor[i] >> 4) - 15);
  }
  // A few vivid keypoints must not outweigh the rest.
  const std::uint8_t* colours = descriptor + kernels::half_size;
  int vividness = 800;
  for (int i = 0; i < kernels::colour_size; ++i) vividness += (colours[i] - 128) * (colours[i] - 128);
  const float gain = has_colour(descriptor) ? 200 / std::sqrt(float(vividness)) : 0;
  for (int i = 0; i < kernels::colour_size; ++i) put(first_colour + i, int(gain * float(colours[i] - 128)));

  const Point direction = axis * (1 / length(axis));
  Point harmonic{100, 0};
  for (int i = first_harmonic; i < constant_value; i += 2) {
    harmonic = complex_product(harmonic, direction);
    put(i, int(harmonic.x));
    put(i + 1, int(harmonic.y));
  }
  put(constant_value, 1);
}

}  // namespace

std::vector<std::uint8_t> describe_gist(const Features& features, Simd simd) {
  constexpr std::size_t batch = 64;
  std::size_t count = 0;
  while (count < features.frames.size() && !is_duplet(features.descriptor(count))) ++count;

  std::vector<std::int32_t> products(std::size_t{gist_values} * gist_columns), sums(gist_values);
  std::vector<kernels::GistPair> pairs;
  for (std::size_t first = 0; first < count; first += batch) {
    const std::size_t size = std::min(batch, count - first);
    pairs.assign((size + 1) / 2, {});
    for (std::size_t i = 0; i < size; ++i) {
      std::int16_t* values = pairs[i / 2].values + i % 2;
      write_gist_values(features.descriptor(first + i), features.frames[first + i].axis, values);
      for (std::size_t row = first_colour; row < constant_value; ++row) sums[row] += values[2 * row];
    }
    kernels::gist_kernels(simd).add_products(pairs.data(), pairs.size(), products.data());
  }

  // Colours and directions are measured from the picture's own mean; the shapes' mean is part of its gist.
  std::vector<std::uint8_t> gist(gist_bytes);
  const std::int32_t* shape_sums = &products[std::size_t{constant_value} * gist_columns];
  for (std::size_t row = 0; row < constant_value; ++row) {
    for (std::size_t column = 0; column < shape_size; ++column) {
      const bool positive = std::int64_t{products[row * gist_columns + column]} * std::int64_t(count) >
                            std::int64_t{sums[row]} * shape_sums[column];
      gist[row * 8 + column / 8] |= static_cast<std::uint8_t>(int{positive} << column % 8);
    }
  }
  return gist;
}

float gist_likeness(Bytes a, Bytes b, Simd simd) {
  const auto part = [&](std::size_t first, int words) {
    const std::uint8_t *own = &a[8 * first], *other = &b[8 * first];
    const auto is_missing = [](const std::uint8_t* bits) { return std::count(bits, bits + 8, 0) == 8; };
    if (is_missing(own) || is_missing(other)) return 0.f;
    return 1 -
           2 * float(kernels::gist_kernels(simd).bits_apart(own, other, words)) / float(words * shape_size);
  };
  return 0.4f * part(0, shape_size) + 0.26f * part(first_colour, kernels::colour_size) +
         0.4f * part(first_harmonic, constant_value - first_harmonic);
}

}  // namespace asterism
