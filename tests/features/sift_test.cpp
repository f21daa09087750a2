#include "asterism/sift.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "support/runtimes.hpp"
#include "support/scenes.hpp"

using namespace asterism;
using namespace asterism::testing;

TEST_CASE("a Gaussian blob is found at its centre and its size") {
  for (const double sigma : {2.0, 3.3, 7.0, 12.5}) {
    const Point centre{60.3f, 49.6f};
    Image image(128, 101, PixelFormat::grey);
    for (int y = 0; y < image.height; ++y) {
      for (int x = 0; x < image.width; ++x) {
        const double squared = squared_length(Point{float(x), float(y)} - centre);
        image.row(y)[x] =
            static_cast<std::uint8_t>(std::lround(20 + 200 * std::exp(-squared / (2 * sigma * sigma))));
      }
    }
    ScaleSpace space;
    build_scale_space(plane_of(image), space);
    keep_best(space.keypoints, 1);
    REQUIRE(space.keypoints.size() == 1);
    CHECK(length(space.keypoints[0].position - centre) < 0.03 * sigma);
    // A difference between σ and kσ peaks where their geometric mean is the blob's size.
    CHECK(space.keypoints[0].sigma * std::pow(2, 1. / 6) == doctest::Approx(sigma).epsilon(0.05));
    CHECK(space.keypoints[0].response < 0);
  }
}

TEST_CASE("a straight edge has no keypoints") {
  Image image(90, 90, PixelFormat::grey);
  for (int y = 0; y < 90; ++y) std::fill_n(image.row(y), 41, std::uint8_t{200});
  CHECK(extract_sift(plane_of(image)).frames.empty());
}

TEST_CASE("a half turn moves keypoints by under 0.05 pixels on average") {
  for (const int width : {200, 203}) {
    const Image upright = to_grey(random_picture(1, width, 150));
    Image turned = upright;
    std::reverse(turned.pixels.begin(), turned.pixels.end());
    ScaleSpace a, b;
    build_scale_space(plane_of(upright), a);
    build_scale_space(plane_of(turned), b);
    REQUIRE(a.keypoints.size() > 100);
    float total = 0;
    for (const Keypoint& keypoint : a.keypoints) {
      float nearest = 1;
      for (const Keypoint& other : b.keypoints) {
        nearest =
            std::min(nearest, length(keypoint.position + other.position - Point{float(width - 1), 149}));
      }
      total += nearest;
    }
    CHECK(total / float(a.keypoints.size()) < 0.05f);
  }
}

TEST_CASE("SIFT matches follow a planted turn and scale") {
  const Image picture = random_picture(2, 200, 160);
  const Similarity truth = placed(picture, {160, 150}, 1.3f, 37);
  Image scene(320, 300, PixelFormat::rgb);
  paste(picture, truth, scene);
  const Features a = extract_sift(plane_of(to_grey(picture))), b = extract_sift(plane_of(to_grey(scene)));
  std::size_t right = 0;
  for (std::size_t i = 0; i < a.frames.size(); ++i) {
    std::size_t best = 0;
    int least = 1 << 30;
    for (std::size_t j = 0; j < b.frames.size(); ++j) {
      int distance = 0;
      for (std::size_t k = 0; k < sift_size; ++k)
        distance += std::abs(a.descriptor(i)[k] - b.descriptor(j)[k]);
      if (distance < least) {
        least = distance;
        best = j;
      }
    }
    const Frame expected = truth(a.frames[i]);
    if (length(expected.centre - b.frames[best].centre) < 1.5f &&
        length(expected.axis - b.frames[best].axis) < 0.2f * length(expected.axis)) {
      ++right;
    }
  }
  CHECK(a.frames.size() > 150);
  CHECK(right > a.frames.size() / 2);
}

TEST_CASE("SIFT is identical with every instruction set and any threads") {
  const Image image = to_grey(random_picture(3, 211, 149));
  const Features expected = extract_sift(plane_of(image), {}, baseline_runtime);
  REQUIRE(!expected.frames.empty());
  BackwardExecutor executor;
  for (const Runtime& runtime : other_runtimes(executor)) {
    const Features found = extract_sift(plane_of(image), {}, runtime);
    REQUIRE(found.descriptors == expected.descriptors);
    for (std::size_t i = 0; i < found.frames.size(); ++i) {
      CHECK(length(found.frames[i].centre - expected.frames[i].centre) +
                length(found.frames[i].axis - expected.frames[i].axis) ==
            0);
    }
  }
}

TEST_CASE("images too small for a keypoint have none") {
  for (const auto& [width, height] : {std::pair{1, 1}, {5000, 2}, {7, 300}, {8, 8}}) {
    CHECK(extract_sift(plane_of(Image(width, height, PixelFormat::grey))).frames.empty());
  }
}
