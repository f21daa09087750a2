#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>

#include "asterism/segment.hpp"
#include "core/random.hpp"
#include "doctest/doctest.h"
#include "support/runtimes.hpp"
#include "support/scenes.hpp"

using namespace asterism;

namespace {

/// The paper's algorithm without blur, by a comparison sort and relabelling.
std::vector<std::uint32_t> plain_segments(const Image& image, float k, int min_size) {
  struct Edge {
    float weight;
    int a, b;
  };
  const int channels = channel_count(image.format), width = image.width;
  std::vector<Edge> edges;
  for (int y = 0; y < image.height; ++y) {
    for (const auto& [dx, dy] : {std::pair{1, 0}, {-1, 1}, {0, 1}, {1, 1}}) {
      for (int x = std::max(0, -dx); x < std::min(width, width - dx) && y + dy < image.height; ++x) {
        float sum = 0;
        for (int c = 0; c < channels; ++c) {
          const auto difference =
              float(image.row(y)[x * channels + c] - image.row(y + dy)[(x + dx) * channels + c]);
          sum += difference * difference;
        }
        edges.push_back(
            {std::floor(std::sqrt(sum) * 32 + 0.5f) / 32, y * width + x, (y + dy) * width + x + dx});
      }
    }
  }
  std::stable_sort(edges.begin(), edges.end(),
                   [](const Edge& a, const Edge& b) { return a.weight < b.weight; });
  std::vector<std::uint32_t> labels(image.pixels.size() / std::size_t(channels));
  std::iota(labels.begin(), labels.end(), 0U);
  std::vector<float> inner(labels.size()), sizes(labels.size(), 1);
  for (const bool tidying : {false, true}) {
    for (const Edge& edge : edges) {
      const std::uint32_t a = labels[std::size_t(edge.a)], b = labels[std::size_t(edge.b)];
      const bool joins = tidying ? std::min(sizes[a], sizes[b]) < float(min_size)
                                 : edge.weight <= std::min(inner[a] + k / sizes[a], inner[b] + k / sizes[b]);
      if (a == b || !joins) continue;
      std::replace(labels.begin(), labels.end(), b, a);
      sizes[a] += sizes[b];
      inner[a] = edge.weight;
    }
  }
  std::map<std::uint32_t, std::uint32_t> numbers;
  for (std::uint32_t& label : labels)
    label = numbers.emplace(label, std::uint32_t(numbers.size())).first->second;
  return labels;
}

}  // namespace

TEST_CASE("segmentation equals the plain algorithm") {
  const Image colour = testing::random_picture(4, 41, 33);
  for (const Image& image : {colour, testing::to_grey(colour), testing::random_picture(5, 1, 30),
                             testing::random_picture(6, 30, 1)}) {
    for (const SegmentOptions options : {SegmentOptions{0, 40, 0}, {0, 300, 9}}) {
      const auto found = segment(image, options);
      REQUIRE(found);
      CHECK(found->labels == plain_segments(image, options.k, options.min_size));
      CHECK(found->count == *std::max_element(found->labels.begin(), found->labels.end()) + 1);
    }
  }
}

TEST_CASE("segmentation finds noisy blocks, the same however it is run or stored") {
  Image rgb(90, 60, PixelFormat::rgb), bgra(90, 60, PixelFormat::bgra);
  Random random(2);
  for (int y = 0; y < 60; ++y) {
    for (int x = 0; x < 90; ++x) {
      for (int c = 0; c < 3; ++c)
        rgb.row(y)[3 * x + c] = bgra.row(y)[4 * x + 2 - c] =
            std::uint8_t((x / 30 == c ? 200 : 30) + int(random.below(20)));
    }
  }
  const SegmentOptions options{0.8f, 300, 300};
  const Segmentation expected = *segment(rgb, options, testing::baseline_runtime);
  CHECK(expected.count == 3);
  for (std::size_t x = 0; x < 90; x += 30) CHECK(expected.labels[40 * 90 + x + 15] == x / 30);
  testing::BackwardExecutor executor;
  for (const Runtime& runtime : testing::other_runtimes(executor))
    CHECK(segment(bgra, options, runtime)->labels == expected.labels);
}

TEST_CASE("segmentation refuses bad input and takes a single pixel") {
  const Image pixel(1, 1, PixelFormat::rgb);
  CHECK(segment(pixel)->count == 1);
  CHECK(segment(pixel, {32, 0, 0})->count == 1);
  CHECK_FALSE(segment(ImageView{}));
  const float nan = std::numeric_limits<float>::quiet_NaN();
  for (const SegmentOptions options :
       {SegmentOptions{nan, 1, 1}, {-1, 1, 1}, {33, 1, 1}, {1, nan, 1}, {1, -1, 1}, {1, 1, -1}})
    CHECK_FALSE(segment(pixel, options));
}
