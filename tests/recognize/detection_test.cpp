// The default method, from photos to detections, on planted scenes.
#include <doctest/doctest.h>

#include <algorithm>

#include "asterism/database.hpp"
#include "core/math.hpp"
#include "core/polygon.hpp"
#include "support/collection.hpp"
#include "support/runtimes.hpp"
#include "support/scenes.hpp"

using namespace asterism;
using namespace asterism::testing;

namespace {

struct Shelf {
  Image cover = object_photo(1, 200), scene = random_picture(50, 480, 360);
  Database database = collection({}, 0, 3, 200);

  std::vector<Detection> found(const QueryOptions& options = {}) const {
    return database.query(scene, options)->detections;
  }
  /// The largest error at the cover's corners.
  float miss(const Detection& detection, const Homography& planted) const {
    float worst = 0;
    for (const Point corner : corners_of({0, 0, float(cover.width), float(cover.height)}))
      worst = std::max(worst, length(detection.query_from_view(corner) - planted(corner)));
    return worst;
  }
};

Image under_warm_lamp(Image rgb) {
  constexpr float gains[] = {1, 0.75f, 0.45f};
  for (std::size_t i = 0; i < rgb.pixels.size(); ++i)
    rgb.pixels[i] = static_cast<std::uint8_t>(float(rgb.pixels[i]) * gains[i % 3]);
  return rgb;
}

}  // namespace

TEST_CASE_FIXTURE(Shelf, "a detection has the planted place, scale and turn, alike with every runtime") {
  const Similarity planted = placed(cover, {250, 170}, 0.8f, 35);
  paste(cover, planted, scene);
  const Result<Answer> answer = database.query(scene, {}, baseline_runtime);
  REQUIRE(answer->detections.size() == 1);
  const Detection& detection = answer->detections[0];
  CHECK(detection.object == object_name(1));
  CHECK(answer->ranking[0].object == object_name(1));
  CHECK(detection.confidence > 0.99f);
  CHECK(miss(detection, planted) < 1);
  CHECK(detection.scale == doctest::Approx(0.8).epsilon(0.005));
  CHECK(detection.rotation == doctest::Approx(35).epsilon(0.01));
  CHECK(area_of(detection.outline) == doctest::Approx(200 * 150 * 0.64).epsilon(0.02));
  BackwardExecutor executor;
  for (const Runtime& runtime : other_runtimes(executor)) {
    Database other;
    for (int i = 0; i < 3; ++i) REQUIRE(other.add(object_photo(i, 200), {object_name(i), "front"}, runtime));
    CHECK(*other.save() == *database.save());
    CHECK(transcript(*other.query(scene, {}, runtime)) == transcript(*answer));
  }
}

TEST_CASE_FIXTURE(Shelf, "an outline follows perspective up to a tilt of 60 degrees") {
  const Image background = scene;
  for (const float tilt : {30.f, 45.f, 60.f}) {
    CAPTURE(tilt);
    const Point turn = math::direction(math::radians(tilt));
    const Homography planted = Homography(Similarity{math::direction(0.3f) * 1.4f, {240, 180}}) *
                               Homography({turn.x, 0, 0, 0, 1, 0, turn.y / 500, 0, 1}) * placed(cover, {});
    scene = background;
    paste(cover, planted, scene);
    const std::vector<Detection> detections = found();
    REQUIRE(detections.size() == 1);
    CHECK(miss(detections[0], planted) < 3);
  }
}

TEST_CASE_FIXTURE(Shelf, "each copy of each object is reported once, and a region limits the search") {
  const Point centres[] = {{110, 90}, {360, 100}, {130, 270}, {350, 270}};
  for (int i = 0; i < 4; ++i)
    paste(object_photo(i < 3 ? 1 : 2, 200), placed(cover, centres[i], 0.75f, float(i) * 50), scene);
  const std::vector<Detection> detections = found();
  CHECK(detections.size() == 4);
  for (int i = 0; i < 4; ++i) {
    CHECK(std::count_if(detections.begin(), detections.end(), [&](const Detection& d) {
            return d.object == object_name(i < 3 ? 1 : 2) &&
                   length(d.query_from_view({100, 75}) - centres[i]) < 3;
          }) == 1);
  }
  QueryOptions options;
  options.region = Box{250, 190, 470, 359};
  const std::vector<Detection> within = found(options);
  REQUIRE(within.size() == 1);
  CHECK(miss(within[0], placed(cover, centres[3], 0.75f, 150)) < 1.5f);
}

TEST_CASE_FIXTURE(Shelf, "one threshold holds for one view and for many near-identical ones") {
  Database one, many;
  REQUIRE(one.add(cover, {"cover"}));
  for (int i = 0; i < 25; ++i) {
    Image shifted = cover;
    paste(cover, placed(cover, {99.5f + 0.1f * float(i), 74.5f}, 1, 0.05f * float(i)), shifted);
    REQUIRE(many.add(shifted, {"cover", std::to_string(i)}));
  }
  for (const Database* each : {&one, &many}) {
    CHECK(each->query(scene_with(1, 400))->detections.size() == 1);
    for (int stranger = 10; stranger < 15; ++stranger)
      CHECK(each->query(scene_with(stranger))->detections.empty());
  }
}

TEST_CASE_FIXTURE(Shelf, "a repeating pattern gives no phantom copies") {
  const Image tile = random_picture(60, 50, 50);
  for (int y = 0; y < 150; y += 50) {
    for (int x = 0; x < 200; x += 50) paste(tile, Similarity{{1, 0}, {float(x), float(y)}}, cover);
  }
  REQUIRE(database.add(cover, {"tiles"}));
  const Similarity planted = placed(cover, {240, 180}, 1.1f, -20);
  paste(cover, planted, scene);
  const std::vector<Detection> detections = found();
  REQUIRE(detections.size() == 1);
  CHECK(miss(detections[0], planted) < 2);
}

TEST_CASE_FIXTURE(Shelf, "of lookalikes the right one wins, and a shared logo is no detection") {
  Image lookalike = cover, stranger = object_photo(21, 320), branded = object_photo(20, 320);
  paste(random_picture(61, 70, 60), Similarity{{1, 0}, {110, 70}}, lookalike);
  const Image logo = random_picture(62, 90, 70);
  for (Image* photo : {&stranger, &branded}) paste(logo, Similarity{{1, 0}, {15, 15}}, *photo);
  REQUIRE(database.add(lookalike, {"lookalike"}));
  REQUIRE(database.add(branded, {"branded"}));
  for (const auto& [photo, name] :
       {std::pair{&cover, object_name(1)}, std::pair{&lookalike, std::string("lookalike")},
        std::pair{&branded, std::string("branded")}}) {
    scene = random_picture(50, 480, 360);
    paste(*photo, placed(*photo, {240, 180}, 1, 10), scene);
    const std::vector<Detection> detections = found();
    REQUIRE(detections.size() == 1);
    CHECK(detections[0].object == name);
  }
  paste(stranger, placed(stranger, {240, 180}, 1, 10), scene);
  CHECK(found().empty());
}

TEST_CASE_FIXTURE(Shelf, "colour is not needed, and a warm lamp does not hide an object") {
  paste(cover, placed(cover, {240, 180}, 0.7f, 100), scene);
  for (const Image& enrolled : {cover, to_grey(cover), under_warm_lamp(cover)}) {
    Database own = collection({}, 2, 4, 200);
    REQUIRE(own.add(enrolled, {"cover"}));
    for (const Image& photo : {scene, to_grey(scene), under_warm_lamp(scene)}) {
      const std::vector<Detection> detections = own.query(photo)->detections;
      REQUIRE(detections.size() == 1);
      CHECK(detections[0].object == "cover");
    }
  }
}

TEST_CASE("a crowd of views takes no matches from a hard one") {
  const Image cover = object_photo(0, 120);
  Image scene = random_picture(51, 240, 180);
  paste(cover, placed(cover, {120, 90}, 0.4f, 50), scene);
  const auto matches_among = [&](int count) {
    const std::vector<Detection> found = collection({}, 0, count, 120).query(scene)->detections;
    REQUIRE(found.size() == 1);
    return found[0].matches.size();
  };
  CHECK(matches_among(60) >= matches_among(10));
}

TEST_CASE("a plain shape with no texture is found") {
  const Image shape = shaded(140, 140, [](Point p) {
    const bool body = p.x > 20 && p.x < 120 && p.y > 30 && p.y < 110 && p.x + p.y < 205;
    return body && !(p.x > 45 && p.x < 75 && p.y < 70) ? 255 : 0;
  });
  Image paint(140, 140, PixelFormat::rgb), photo = paint, scene(320, 240, PixelFormat::rgb);
  std::fill(paint.pixels.begin(), paint.pixels.end(), std::uint8_t{210});
  std::fill(scene.pixels.begin(), scene.pixels.end(), std::uint8_t{70});
  paste(paint, {}, photo, &shape);
  paste(paint, placed(paint, {170, 110}, 1.2f, 65), scene, &shape);
  Database database = collection({}, 0, 2);
  REQUIRE(database.add(photo, {"bracket", "", {}, shape}));
  const std::vector<Detection> detections = database.query(scene)->detections;
  REQUIRE(detections.size() == 1);
  CHECK(detections[0].rotation == doctest::Approx(65).epsilon(0.02));
}

TEST_CASE("enrolment advises on blank, tiny, blurred and repeated photos, and on no good one") {
  const Image good = object_photo(1, 320), small = object_photo(2, 40);
  Image blurred(320, 240, PixelFormat::rgb), darker = good;
  paste(small, placed(small, {159.5f, 119.5f}, 16), blurred);
  for (std::uint8_t& value : darker.pixels) value = static_cast<std::uint8_t>(value * 9 / 10);
  Database database;
  const Enrolment first = *database.add(good, {"good"});
  CHECK_FALSE((first.advice.blank || first.advice.blurred || first.advice.tiny || first.repeats));
  CHECK(database.add(Image(320, 240, PixelFormat::rgb), {"blank"})->advice.blank);
  CHECK(database.add(small, {"tiny"})->advice.tiny);
  CHECK(database.add(blurred, {"blurred"})->advice.blurred);
  CHECK(database.add(darker, {"darker"})->repeats.value().object == "good");
  CHECK_FALSE(database.add(object_photo(3, 320), {"other"})->repeats);
}
