#include <algorithm>
#include <cmath>
#include <functional>

#include "asterism/database.hpp"
#include "core/polygon.hpp"
#include "core/random.hpp"
#include "doctest/doctest.h"
#include "recognize/finding.hpp"
#include "support/runtimes.hpp"
#include "support/scenes.hpp"

using namespace asterism;

namespace {

using Shape = std::function<bool(Point)>;

Shape disc(Point centre, float radius) {
  return [=](Point p) { return length(p - centre) < radius; };
}

Shape placed_shape(const Image& picture, const Homography& scene_from_picture) {
  const Polygon outline =
      transformed(corners_of({-0.5f, -0.5f, float(picture.width) - 0.5f, float(picture.height) - 0.5f}),
                  scene_from_picture);
  return [=](Point p) { return contains(outline, p); };
}

Shape without(const Shape& whole, const Shape& part) {
  return [=](Point p) { return whole(p) && !part(p); };
}

template <class Change>
void for_each_pixel(Image& image, const Change& change) {
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x)
      change(Point{float(x), float(y)}, image.row(y) + std::ptrdiff_t{x} * channel_count(image.format));
  }
}

void fill(Image& image, const Shape& shape, const std::array<std::uint8_t, 3>& colour) {
  for_each_pixel(image, [&](Point p, std::uint8_t* pixel) {
    if (shape(p)) std::copy_n(colour.begin(), channel_count(image.format), pixel);
  });
}

float overlap(Image mask, const Shape& truth) {
  int both = 0, either = 0;
  for_each_pixel(mask, [&](Point p, const std::uint8_t* pixel) {
    const bool wanted = truth(p);
    both += *pixel == 255 && wanted ? 1 : 0;
    either += *pixel != 0 || wanted ? 1 : 0;
  });
  return float(both) / float(std::max(either, 1));
}

/// Findings with known transforms, so that the masks are tested apart from recognition.
struct Planted {
  Image scene = testing::random_picture(50, 260, 200);
  std::vector<std::shared_ptr<const View>> views;
  std::vector<Finding> findings;

  void add(const Image& picture, const Homography& scene_from_picture, const Image* mask = nullptr) {
    ViewLabel label{"thing"};
    if (mask != nullptr) label.mask = *mask;
    findings.push_back({std::uint32_t(views.size()), scene_from_picture, {}, 1, {}});
    views.push_back(Database().learn(picture, label)->view);
  }

  std::vector<Image> masks(const PictureOptions& framing = {}, MaskKind kind = MaskKind::visible,
                           const Runtime& runtime = {}) const {
    Picture query;
    make_picture(scene, query, framing);
    std::vector<Finding> in_picture = findings;
    for (Finding& finding : in_picture)
      finding.query_from_view = Homography(query.photo_from_picture.inverse()) * finding.query_from_view;
    return make_masks(in_picture, views, query, scene, kind, runtime);
  }
};

struct PlantedCover : Planted {
  Image cover = testing::random_picture(51, 120, 90);
  Homography place = Homography(testing::placed(cover, {130, 100}, 1.4f, 20)) *
                     Homography({1, 0, 0, 0, 1, 0, 0.0006f, 0, 1});
  Shape whole = placed_shape(cover, place);

  PlantedCover() {
    testing::paste(cover, place, scene);
    add(cover, place);
  }
};

}  // namespace

TEST_CASE_FIXTURE(PlantedCover, "a mask is the whole object in the photo's pixels, however it was reduced") {
  CHECK(overlap(masks()[0], whole) > 0.99f);
  CHECK(overlap(masks({110 * 110})[0], whole) > 0.99f);
  CHECK(overlap(masks({0, {100, 0, 160, 200}})[0], [&](Point p) { return whole(p) && p.x >= 100; }) > 0.99f);
}

TEST_CASE_FIXTURE(PlantedCover, "a mask leaves out what is in front, the same however it is run") {
  const Shape hand = disc({190, 100}, 45);
  fill(scene, hand, {150, 40, 20});
  const Image mask = masks({}, MaskKind::visible, testing::baseline_runtime)[0];
  CHECK(overlap(mask, without(whole, hand)) > 0.95f);
  testing::BackwardExecutor executor;
  for (const Runtime& runtime : testing::other_runtimes(executor))
    CHECK(masks({}, MaskKind::visible, runtime)[0].pixels == mask.pixels);
}

TEST_CASE_FIXTURE(PlantedCover, "a mask is not eaten by glare, noise, recolouring or lack of colour") {
  Random random(4);
  for_each_pixel(scene, [&](Point p, std::uint8_t* pixel) {
    std::swap(pixel[0], pixel[2]);
    const float glare = 0.7f / (1 + squared_length(p - Point{110, 90}) / 700);
    for (int c = 0; c < 3; ++c) {
      const float lit = float(pixel[c]) * 0.7f * (1 - glare) + 255 * glare;
      pixel[c] = std::uint8_t(random.below(20) == 0 ? float(random.below(256)) : lit);
    }
  });
  CHECK(overlap(masks()[0], whole) > 0.98f);
  scene = testing::to_grey(scene);
  CHECK(overlap(masks()[0], whole) > 0.98f);
}

TEST_CASE_FIXTURE(PlantedCover, "a finding in front of another is left out of its mask") {
  const Image card = testing::random_picture(52, 70, 60);
  const Similarity on_top = testing::placed(card, {120, 100}, 0.9f, -40);
  testing::paste(card, on_top, scene);
  add(card, on_top);
  const std::vector<Image> both = masks();
  CHECK(overlap(both[0], without(whole, placed_shape(card, on_top))) > 0.95f);
  CHECK(overlap(both[1], placed_shape(card, on_top)) > 0.95f);
}

TEST_CASE_FIXTURE(Planted, "a mask follows the enrolled mask, or else the edge of a plain backdrop") {
  Image photo = testing::random_picture(53, 140, 140), mask(140, 140, PixelFormat::grey);
  const Shape ring = without(disc({69.5f, 69.5f}, 50), disc({110, 69.5f}, 25));
  fill(mask, ring, {255});
  fill(photo, [&](Point p) { return !ring(p); }, {250, 250, 250});
  const Similarity place = testing::placed(photo, {130, 100}, 1.1f, 70);
  const Shape truth = [&](Point p) { return ring(place.inverse()(p)); };
  SUBCASE("with a mask") { add(photo, place, &mask); }
  SUBCASE("without, among other things") { add(photo, place); }
  SUBCASE("without, on the same backdrop") {
    add(photo, place);
    scene.pixels.assign(scene.pixels.size(), 250);
  }
  testing::paste(photo, place, scene, &mask);
  CHECK(overlap(masks()[0], truth) > 0.9f);
}

TEST_CASE_FIXTURE(Planted, "a plain margin that belongs to the object stays in its mask") {
  Image book = testing::random_picture(54, 120, 100);
  fill(book, [](Point p) { return length(p - Point{60, 50}) > 30; }, {250, 250, 250});
  const Similarity place = testing::placed(book, {130, 100}, 1.2f, 15);
  testing::paste(book, place, scene);
  add(book, place);
  CHECK(overlap(masks()[0], placed_shape(book, place)) > 0.98f);
}

TEST_CASE_FIXTURE(Planted, "the paper's mask is the segments that hold matches") {
  const Shape left = disc({70, 100}, 50), right = disc({190, 100}, 50);
  scene.pixels.assign(scene.pixels.size(), 120);
  fill(scene, left, {200, 0, 0});
  fill(scene, right, {0, 0, 200});
  findings = {{0, {}, {{{}, {60, 90}}, {{}, {-50, 0}}}, 1, {}},
              {0, {}, {{{}, {60, 90}}, {{}, {200, 100}}}, 1, {}}};
  const std::vector<Image> both = masks({}, MaskKind::segments);
  CHECK(overlap(both[0], left) > 0.9f);
  CHECK(overlap(both[1], [&](Point p) { return left(p) || right(p); }) > 0.9f);
}

TEST_CASE_FIXTURE(PlantedCover,
                  "a finding off the photo, or far smaller or larger than it, gets a sane mask") {
  const auto white_pixels = [&](const Similarity& where) {
    findings[0].query_from_view = where;
    const Image mask = masks()[0];
    REQUIRE(mask.pixels.size() == 260 * 200);
    return std::count(mask.pixels.begin(), mask.pixels.end(), 255);
  };
  CHECK(white_pixels({{1, 0}, {900, 0}}) == 0);
  CHECK(white_pixels({{0.01f, 0}, {20, 20}}) <= 4);
  CHECK(white_pixels({{1, 0}, {258, 0}}) <= 2 * 90);
  CHECK(white_pixels({{3000, 0}, {-90000, -90000}}) > 0);
}
