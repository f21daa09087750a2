// Rows of bytes, on their way from a photo to a Picture.
#pragma once

#include <cstdint>

#include "asterism/image.hpp"
#include "asterism/runtime.hpp"

namespace asterism::kernels {

struct PixelKernels {
  /// JPEG's Y, Cb and Cr. `format` is not grey.
  void (*split_colours)(const std::uint8_t* pixels, PixelFormat format, int count, std::uint8_t* luma,
                        std::uint8_t* blue, std::uint8_t* red);
  /// sums += weight · bytes
  void (*add_weighted)(const std::uint8_t* bytes, int weight, int count, std::uint16_t* sums);
  /// Divides by 256, and leaves `sums` zero.
  void (*take_sums)(std::uint16_t* sums, int count, std::uint8_t* bytes);
  /// Replaces `row` by its mean with `other`.
  void (*mean_rows)(const std::uint8_t* other, int count, std::uint8_t* row);
  /// The mean of each of `count` pairs.
  void (*mean_pairs)(const std::uint8_t* bytes, int count, std::uint8_t* out);
};

const PixelKernels& pixels_kernels(Simd simd);

}  // namespace asterism::kernels
