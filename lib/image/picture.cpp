#include "asterism/picture.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <vector>

#include "core/math.hpp"
#include "core/parallel.hpp"
#include "kernels/pixels.hpp"

namespace asterism {
namespace {

/// Where the edge before output pixel `index` lies in the input, in 1/256 pixel.
std::int64_t pixel_edge(int index, double ratio, int input_size) {
  return std::min(static_cast<std::int64_t>(std::floor(index * ratio * 256 + 0.5)),
                  std::int64_t{input_size} * 256);
}

/// Averages each run of `ratio` values of a row.
class RowShrinker {
 public:
  RowShrinker(int input_size, int output_size, double ratio, const kernels::PixelKernels& kernels)
      : kernels_(kernels), input_size_(input_size), output_size_(output_size), ratio_(ratio) {
    if (ratio == 1 || ratio == 2) return;
    totals_.resize(std::size_t(input_size) + 2);
    for (int x = 1; x <= output_size; ++x) {
      const std::int64_t edge = pixel_edge(x, ratio, input_size);
      edges_.push_back({static_cast<std::uint32_t>(edge >> 8), static_cast<std::uint32_t>(edge & 255),
                        1 / static_cast<float>(edge - pixel_edge(x - 1, ratio, input_size))});
    }
  }

  void operator()(const std::uint8_t* input, std::uint8_t* output) {
    if (ratio_ == 1) {
      std::memcpy(output, input, std::size_t(output_size_));
    } else if (ratio_ == 2) {
      output[output_size_ - 1] = input[input_size_ - 1];
      kernels_.mean_pairs(input, std::min(output_size_, input_size_ / 2), output);
    } else {
      by_running_total(input, output);
    }
  }

 private:
  struct Edge {
    std::uint32_t pixel, fraction;
    float inverse_width;
  };

  /// Costs the same for any ratio. The totals may wrap; their differences do not.
  void by_running_total(const std::uint8_t* input, std::uint8_t* output) {
    std::uint32_t* totals = totals_.data();
    std::uint32_t total = 0, before = 0;
    for (int x = 0, end = input_size_; x < end; ++x) totals[x + 1] = total += input[x];
    for (const Edge& edge : edges_) {
      const std::uint32_t upto =
          totals[edge.pixel] * (256 - edge.fraction) + totals[edge.pixel + 1] * edge.fraction;
      *output++ = static_cast<std::uint8_t>(
          math::round_to_int(static_cast<float>(upto - before) * edge.inverse_width));
      before = upto;
    }
  }

  const kernels::PixelKernels& kernels_;
  int input_size_, output_size_;
  double ratio_;
  std::vector<Edge> edges_;
  std::vector<std::uint32_t> totals_;
};

/// Averages each run of `ratio` rows of an image, leaving its channels interleaved.
class ColumnShrinker {
 public:
  ColumnShrinker(const ImageView& image, double ratio, const kernels::PixelKernels& kernels)
      : kernels_(kernels),
        image_(image),
        ratio_(ratio),
        sums_(ratio == 1 ? 0 : std::size_t(image.row_bytes())),
        bytes_(sums_.size()) {}

  const std::uint8_t* row(int y) {
    if (ratio_ == 1) return image_.row(y);
    const std::int64_t top = pixel_edge(y, ratio_, image_.height),
                       bottom = pixel_edge(y + 1, ratio_, image_.height);
    const auto count = static_cast<int>(sums_.size());
    int given = 0;  // Rounding the running share makes the weights add up to exactly 256.
    for (std::int64_t source = top >> 8; source * 256 < bottom; ++source) {
      const auto share =
          static_cast<int>((std::min(bottom, source * 256 + 256) - top) * 256 / (bottom - top));
      kernels_.add_weighted(image_.row(static_cast<int>(source)), share - given, count, sums_.data());
      given = share;
    }
    kernels_.take_sums(sums_.data(), count, bytes_.data());
    return bytes_.data();
  }

 private:
  const kernels::PixelKernels& kernels_;
  ImageView image_;
  double ratio_;
  std::vector<std::uint16_t> sums_;
  std::vector<std::uint8_t> bytes_;
};

ImageView crop_view(const ImageView& image, const Region& region) {
  return {image.row(region.y) + std::ptrdiff_t{region.x} * channel_count(image.format), region.width,
          region.height, image.format, image.stride != 0 ? image.stride : image.row_bytes()};
}

void shrink_channel(const ImageView& image, int channel, double ratio, Plane<std::uint8_t>& plane,
                    const Runtime& runtime) {
  const kernels::PixelKernels& kernels = kernels::pixels_kernels(runtime.simd);
  const std::size_t channels = channel_count(image.format);
  parallel_ranges(runtime, std::size_t(plane.height()), 64, [&](std::size_t first, std::size_t end) {
    ColumnShrinker columns(image, ratio, kernels);
    RowShrinker shrink(image.width, plane.width(), ratio, kernels);
    std::vector<std::uint8_t> picked(channels > 1 ? std::size_t(image.width) : 0);
    for (auto y = static_cast<int>(first); y < static_cast<int>(end); ++y) {
      const std::uint8_t* row = columns.row(y);
      for (std::size_t x = 0; x < picked.size(); ++x) picked[x] = row[x * channels + std::size_t(channel)];
      shrink(channels > 1 ? picked.data() : row, plane.row(y));
    }
  });
}

void shrink_colours(const ImageView& photo, double ratio, Picture& picture, const Runtime& runtime) {
  const kernels::PixelKernels& kernels = kernels::pixels_kernels(runtime.simd);
  parallel_ranges(runtime, std::size_t(picture.blue.height()), 32, [&](std::size_t first, std::size_t end) {
    ColumnShrinker columns(photo, ratio, kernels);
    RowShrinker shrink_luma(photo.width, picture.luma.width(), ratio, kernels);
    RowShrinker shrink_chroma(photo.width, picture.blue.width(), 2 * ratio, kernels);
    Plane<std::uint8_t> luma(photo.width, 1), blue(photo.width, 2), red(photo.width, 2);
    for (auto pair = static_cast<int>(first); pair < static_cast<int>(end); ++pair) {
      for (int half = 0; half < 2; ++half) {
        const int y = std::min(2 * pair + half, picture.luma.height() - 1);
        kernels.split_colours(columns.row(y), photo.format, photo.width, luma.row(0), blue.row(half),
                              red.row(half));
        shrink_luma(luma.row(0), picture.luma.row(y));
      }
      kernels.mean_rows(blue.row(1), photo.width, blue.row(0));
      kernels.mean_rows(red.row(1), photo.width, red.row(0));
      shrink_chroma(blue.row(0), picture.blue.row(pair));
      shrink_chroma(red.row(0), picture.red.row(pair));
    }
  });
}

bool stays_near(const Plane<std::uint8_t>& plane, int value, int tolerance) {
  for (int y = 0; y < plane.height(); ++y) {
    const std::uint8_t* row = plane.row(y);
    if (std::any_of(row, row + plane.width(), [&](int v) { return std::abs(v - value) > tolerance; }))
      return false;
  }
  return true;
}

}  // namespace

void make_picture(const ImageView& photo, Picture& picture, const PictureOptions& options,
                  const Runtime& runtime) {
  const Region region = options.region.empty() ? Region{0, 0, photo.width, photo.height} : options.region;
  const double area = double(region.width) * region.height, limit = double(options.max_pixels);
  const double ratio = limit > 0 && area > limit ? std::sqrt(area / limit) : 1;
  const int width = std::max(1, static_cast<int>(region.width / ratio + 1e-6));
  const int height = std::max(1, static_cast<int>(region.height / ratio + 1e-6));
  const auto inset = static_cast<float>(ratio - 1) / 2;
  picture.photo_from_picture = {{static_cast<float>(ratio), 0},
                                {float(region.x) + inset, float(region.y) + inset}};

  const ImageView part = crop_view(photo, region);
  picture.luma.resize(width, height);
  if (photo.format == PixelFormat::grey) {
    shrink_channel(part, 0, ratio, picture.luma, runtime);
  } else {
    picture.blue.resize((width + 1) / 2, (height + 1) / 2);
    picture.red.resize((width + 1) / 2, (height + 1) / 2);
    shrink_colours(part, ratio, picture, runtime);
  }
  // A grey photo saved in colour must act as the grey photo that it is.
  if (photo.format == PixelFormat::grey ||
      (stays_near(picture.blue, 128, 1) && stays_near(picture.red, 128, 1))) {
    picture.blue.resize(0, 0);
    picture.red.resize(0, 0);
  }

  const bool given = options.mask.pixels != nullptr;
  const bool from_alpha = !given && options.mask_from_alpha && channel_count(photo.format) == 4;
  if (given || from_alpha) {
    picture.mask.resize(width, height);
    shrink_channel(given ? crop_view(options.mask, region) : part, given ? 0 : 3, ratio, picture.mask,
                   runtime);
  }
  // Cameras fill the fourth byte with one value, often zero, which marks nothing.
  if (!given && (!from_alpha || stays_near(picture.mask, picture.mask.at(0, 0), 0)))
    picture.mask.resize(0, 0);
}

}  // namespace asterism
