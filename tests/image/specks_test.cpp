#include "image/specks.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "asterism/picture.hpp"
#include "core/random.hpp"
#include "support/scenes.hpp"

using namespace asterism;
using namespace asterism::testing;

namespace {

Image without_specks(const Image& grey, Simd simd) {
  Picture picture;
  make_picture(grey, picture);
  remove_specks(picture.luma, simd);
  Image result = grey;
  for (int y = 0; y < grey.height; ++y) std::copy_n(picture.luma.row(y), grey.width, result.row(y));
  return result;
}

Image sorted_medians(const Image& grey) {
  Image result = grey;
  for (int y = 1; y + 1 < grey.height; ++y) {
    for (int x = 1; x + 1 < grey.width; ++x) {
      std::uint8_t around[9];
      for (int i = 0; i < 9; ++i) around[i] = grey.row(y + i / 3 - 1)[x + i % 3 - 1];
      std::sort(around, around + 9);
      result.row(y)[x] = around[4];
    }
  }
  return result;
}

}  // namespace

TEST_CASE("a speckled picture gets the median that sorting gives, and a clean one is left alone") {
  for (const int width : {64, 131, 192}) {
    const Image clean = to_grey(random_picture(3, width, 90));
    Image speckled = clean;
    Random random(7);
    for (std::uint8_t& value : speckled.pixels) {
      if (random.below(25) == 0) value ^= 128;
    }
    for (const Simd simd : {Simd::baseline, Simd::avx2, Simd::avx512}) {
      CHECK(without_specks(speckled, simd).pixels == sorted_medians(speckled).pixels);
      CHECK(without_specks(clean, simd).pixels == clean.pixels);
    }
  }
}

TEST_CASE("fine lines are not specks") {
  const Image lines = shaded(100, 100, [](Point p) { return std::lround(p.x) % 4 == 0 ? 255 : 0; });
  CHECK(without_specks(lines, Simd::avx512).pixels == lines.pixels);
}
