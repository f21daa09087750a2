#include "asterism/picture.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "support/runtimes.hpp"
#include "support/scenes.hpp"

using namespace asterism;
using namespace asterism::testing;

namespace {

int largest_difference(PlaneView<std::uint8_t> a, PlaneView<std::uint8_t> b) {
  REQUIRE(a.width == b.width);
  REQUIRE(a.height == b.height);
  int largest = 0;
  for (int y = 0; y < a.height; ++y) {
    for (int x = 0; x < a.width; ++x) largest = std::max(largest, std::abs(a.at(x, y) - b.at(x, y)));
  }
  return largest;
}

void check_same(const Picture& a, const Picture& b) {
  CHECK(largest_difference(a.luma, b.luma) == 0);
  CHECK(largest_difference(a.blue, b.blue) == 0);
  CHECK(largest_difference(a.red, b.red) == 0);
}

}  // namespace

TEST_CASE("a picture is the same from any layout, stride and runtime") {
  const Image rgb = random_picture(1, 131, 77);
  constexpr std::ptrdiff_t stride = 131 * 4 + 9;
  std::vector<std::uint8_t> upside_down(stride * 77, 255);
  for (int y = 0; y < 77; ++y) {
    for (int x = 0; x < 131; ++x)
      std::reverse_copy(rgb.row(y) + 3 * x, rgb.row(y) + 3 * x + 3, &upside_down[(76 - y) * stride + 4 * x]);
  }
  const ImageView bgra{&upside_down[76 * stride], 131, 77, PixelFormat::bgra, -stride};
  BackwardExecutor executor;
  for (const std::int64_t pixels : {0, 5000, 300}) {
    Picture plain, other;
    make_picture(rgb, plain, {pixels}, baseline_runtime);
    if (pixels == 0) CHECK(largest_difference(plain.luma, plane_of(to_grey(rgb))) <= 1);
    for (const Runtime& runtime : other_runtimes(executor)) {
      make_picture(bgra, other, {pixels}, runtime);
      check_same(plain, other);
    }
  }
}

TEST_CASE("a reduced picture knows where its pixels lie in the photo") {
  const auto ramp = [](Point p) { return 10 + 0.5f * p.x + 0.75f * p.y; };
  const Image photo = shaded(240, 150, ramp);
  for (const std::int64_t pixels : {20000, 7000, 500}) {
    for (const Region region : {Region{}, Region{31, 12, 180, 130}}) {
      Picture picture;
      make_picture(photo, picture, {pixels, region});
      CHECK(picture.blue.empty());
      CHECK(picture.luma.width() * picture.luma.height() == doctest::Approx(pixels).epsilon(0.1));
      float worst = 0;
      for (int y = 1; y + 1 < picture.luma.height(); ++y) {
        for (int x = 1; x + 1 < picture.luma.width(); ++x) {
          const float expected = ramp(picture.photo_from_picture(Point{float(x), float(y)}));
          worst = std::max(worst, std::fabs(float(picture.luma.at(x, y)) - expected));
        }
      }
      CHECK(worst < 1.2f);
    }
  }
}
