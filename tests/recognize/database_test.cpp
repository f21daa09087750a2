#include "asterism/database.hpp"

#include <algorithm>
#include <cmath>
#include <thread>

#include "doctest/doctest.h"
#include "support/collection.hpp"
#include "support/scenes.hpp"

using namespace asterism;
using namespace asterism::testing;

namespace {

Database few_objects(int first, int end, Method method = Method::joint) {
  DatabaseOptions options = DatabaseOptions::small();
  options.method = method;
  return collection(options, first, end);
}

std::string answer_to(const Database& database, const Image& scene) {
  const Result<Answer> answer = database.query(scene);
  REQUIRE(answer);
  return transcript(*answer);
}

Enrolment added_to(Database& database, const ImageView& photo, const ViewLabel& label) {
  const Result<Enrolment> enrolment = database.add(photo, label);
  REQUIRE(enrolment);
  return *enrolment;
}

Image mask_of_columns(int first, int end) {
  Image mask(160, 120, PixelFormat::grey);
  for (int y = 0; y < mask.height; ++y) std::fill(mask.row(y) + first, mask.row(y) + end, std::uint8_t{255});
  return mask;
}

template <class Outcome>
bool refused_for(const Outcome& outcome, const char* cause, ErrorCode code = ErrorCode::invalid_argument) {
  return !outcome && outcome.error().code == code && outcome.error().message.find(cause) != std::string::npos;
}

}  // namespace

TEST_CASE("answers and bytes depend on the views held, not on their history") {
  const Image scene = scene_with(2);
  for (const Method method : {Method::joint, Method::pca_sift, Method::duplets}) {
    CAPTURE(static_cast<int>(method));
    const Database direct = few_objects(0, 5, method);
    const std::string expected = answer_to(direct, scene);
    CHECK(expected.find("found object 2") != std::string::npos);

    Database winding = *Database::load(*few_objects(3, 5, method).save());
    // A rival for every match, which must leave no trace.
    added_to(winding, object_photo(2), {"impostor"});
    REQUIRE(winding.merge(few_objects(1, 4, method)));
    added_to(winding, object_photo(0), {object_name(0), "front"});
    CHECK(*winding.remove("impostor") == 1);
    CHECK(answer_to(winding, scene) == expected);
    CHECK(*winding.save() == *direct.save());
    CHECK(answer_to(*Database::load(*winding.save()), scene) == expected);
  }
}

TEST_CASE("a photo that an object already has is neither doubled nor lost") {
  const Image photo = object_photo(0);
  Database database = few_objects(0, 0);
  CHECK(!added_to(database, photo, {"cup", "cup copy.jpg"}).already_enrolled);

  SUBCASE("again") {
    const LearntView learnt = *database.learn(photo, {"cup", "cup copy.jpg"});
    CHECK(database.holds(learnt));
    const Enrolment again = *database.add(learnt);
    CHECK((again.already_enrolled && !again.updated && database.view_count() == 1));
  }
  SUBCASE("under another name, in either order") {
    Database reversed = few_objects(0, 0);
    added_to(reversed, photo, {"cup", "cup.jpg", Pose{-90, 5}});
    CHECK(added_to(reversed, photo, {"cup", "cup copy.jpg"}).repeats->name == "cup.jpg");
    CHECK(added_to(database, photo, {"cup", "cup.jpg", Pose{270, 5}}).already_enrolled);
    CHECK(database.view_count() == 1);
    CHECK(*database.save() == *reversed.save());
  }
  SUBCASE("with a corrected pose, which a later call with none keeps") {
    added_to(database, photo, {"cup", "cup copy.jpg", Pose{10, 0}});
    CHECK(added_to(database, photo, {"cup", "cup copy.jpg", Pose{20, 0}}).updated);
    CHECK(!added_to(database, photo, {"cup", "cup copy.jpg"}).updated);
    REQUIRE(database.view_count() == 1);
    CHECK(database.views()[0].pose->azimuth == 20);
  }
  SUBCASE("as the other side of a symmetrical object") {
    added_to(database, photo, {"cup", "cup copy.jpg", Pose{0, 0}});
    CHECK(added_to(database, photo, {"cup", "back.jpg", Pose{180, 0}}).repeats);
    CHECK(database.view_count() == 2);
  }
  SUBCASE("with a corrected mask, and then a mask of a second copy") {
    const Image left = mask_of_columns(0, 80), right = mask_of_columns(80, 160);
    CHECK(added_to(database, photo, {"cup", "cup copy.jpg", {}, left}).updated);
    Database direct = few_objects(0, 0);
    added_to(direct, photo, {"cup", "cup copy.jpg", {}, left});
    CHECK(*database.save() == *direct.save());
    CHECK(!added_to(database, photo, {"cup", "cup copy.jpg", {}, right}).already_enrolled);
    CHECK(database.view_count() == 2);
  }
  SUBCASE("but another object, or another photo of the same name, is a new view") {
    CHECK(added_to(database, photo, {"mug"}).repeats->object == "cup");
    CHECK(!added_to(database, object_photo(1), {"cup", "cup copy.jpg"}).already_enrolled);
    CHECK(database.view_count() == 3);
  }
}

TEST_CASE("views are listed in order, and removed by object or by name") {
  Database database = few_objects(0, 0);
  int number = 0;
  for (const char* name : {"d", "b", "c", "a"}) added_to(database, object_photo(number++, 64), {"cup", name});
  added_to(database, object_photo(number, 64), {"bowl", "b"});
  const auto listing = [&] {
    std::string text;
    for (const ViewInfo& view : database.views()) text += view.object + "/" + view.name + " ";
    return text;
  };
  CHECK(listing() == "bowl/b cup/a cup/b cup/c cup/d ");
  CHECK(database.objects() == std::vector<std::string>{"bowl", "cup"});
  CHECK(*database.remove_view("cup", "b") == 1);
  CHECK(*database.remove("cu") == 0);
  CHECK(listing() == "bowl/b cup/a cup/c cup/d ");
  CHECK(*database.remove("cup") == 3);
  CHECK(listing() == "bowl/b ");
}

TEST_CASE("copies are independent, and a database that was moved from is empty") {
  Database original = few_objects(0, 2);
  const std::vector<std::uint8_t> before = *original.save();
  Database copy = original;
  CHECK(*copy.remove(object_name(0)) == 1);
  added_to(copy, object_photo(5), {"new"});
  REQUIRE(original.merge(original));
  CHECK(*original.save() == before);

  const Database moved = std::move(original);
  CHECK(moved.view_count() == 2);
  // NOLINTBEGIN(bugprone-use-after-move,clang-analyzer-cplusplus.Move)
  CHECK(original.query(object_photo(0))->ranking.empty());
  CHECK(*original.save() == *Database().save());
  CHECK(original.add(object_photo(0), {"again"}));
  // NOLINTEND(bugprone-use-after-move,clang-analyzer-cplusplus.Move)
}

TEST_CASE("a merged database does not need the other's memory") {
  Database database = few_objects(0, 1);
  std::vector<std::uint8_t> file = *few_objects(1, 2).save();
  REQUIRE(database.merge(*Database::open_in_place(file)));
  std::fill(file.begin(), file.end(), std::uint8_t{0});
  CHECK(*database.save() == *few_objects(0, 2).save());
}

TEST_CASE("concurrent queries give the answers of lone ones, while a copy changes") {
  const Database database = few_objects(0, 3);
  const Image scenes[] = {scene_with(0), scene_with(1), scene_with(2)};
  std::string answers[3];
  std::vector<std::thread> threads;
  threads.reserve(3);
  for (int i = 0; i < 3; ++i)
    threads.emplace_back([&, i] { answers[i] = transcript(*database.query(scenes[i])); });
  Database copy = database;
  CHECK(copy.add(object_photo(3), {"new"}));
  CHECK(copy.remove(object_name(1)));
  for (std::thread& thread : threads) thread.join();
  for (int i = 0; i < 3; ++i) CHECK(answers[i] == answer_to(database, scenes[i]));
}

TEST_CASE("a query can be limited to some objects") {
  const Database database = few_objects(0, 3);
  QueryOptions options;
  options.objects = {object_name(1)};
  CHECK(database.query(scene_with(1), options)->detections.size() == 1);
  CHECK(database.query(scene_with(2), options)->detections.empty());
  options.objects = {"object"};
  CHECK(refused_for(database.query(scene_with(1), options), "\"object\""));
}

TEST_CASE("invalid options are refused by name") {
  const auto created = [](auto member, auto value) {
    DatabaseOptions options;
    options.*member = value;
    return Database::create(options);
  };
  CHECK(refused_for(created(&DatabaseOptions::method, static_cast<Method>(3)), "method"));
  CHECK(refused_for(created(&DatabaseOptions::working_size, 0), "working_size"));
  CHECK(refused_for(created(&DatabaseOptions::view_features, 4097), "view_features"));
  CHECK(refused_for(created(&DatabaseOptions::thumbnail_size, -1), "thumbnail_size"));
  CHECK(refused_for(created(&DatabaseOptions::duplet_pca, true), "duplet_pca"));
  CHECK(!Database::create({}, std::vector<std::uint8_t>(10)));

  const auto asked = [](auto member, auto value) {
    QueryOptions options;
    options.*member = value;
    return Database().query(Image(8, 8, PixelFormat::grey), options);
  };
  for (const float wrong : {NAN, -0.1f, 1.1f})
    CHECK(refused_for(asked(&QueryOptions::min_confidence, wrong), "min_confidence"));
  CHECK(refused_for(asked(&QueryOptions::top, 0), "top"));
  CHECK(refused_for(asked(&QueryOptions::working_size, -5), "working_size"));
  CHECK(refused_for(asked(&QueryOptions::region, Box{0, 0, NAN, 5}), "region"));
  CHECK(refused_for(asked(&QueryOptions::region, Box{5, 0, 1, 5}), "region"));
  CHECK(refused_for(asked(&QueryOptions::verifier, static_cast<Verifier>(9)), "verifier"));
  CHECK(refused_for(asked(&QueryOptions::pose, static_cast<PoseEstimator>(-1)), "pose"));
  CHECK(refused_for(asked(&QueryOptions::mask, static_cast<MaskKind>(3)), "mask"));
}

TEST_CASE("invalid views and labels are refused by name") {
  Database database;
  const Image photo = object_photo(0, 64), black(64, 48, PixelFormat::grey),
              narrow(63, 48, PixelFormat::grey);
  const ImageView null{nullptr, 64, 48}, short_rows{photo.pixels.data(), 64, 48, PixelFormat::rgb, 64};
  CHECK(refused_for(database.add(null, {"cup"}), "no pixels"));
  CHECK(refused_for(database.query(null), "no pixels"));
  CHECK(refused_for(database.add(short_rows, {"cup"}), "stride"));
  CHECK(refused_for(database.query(short_rows), "stride"));
  CHECK(refused_for(database.add(photo, {}), "no name"));
  CHECK(refused_for(database.add(photo, {std::string("a\0b", 3)}), "zero"));
  CHECK(refused_for(database.add(photo, {"cup", std::string(4097, 'x')}), "4096"));
  CHECK(refused_for(database.add(photo, {"cup", "7.png", Pose{NAN, 0}}), "azimuth of \"7.png\""));
  CHECK(refused_for(database.add(photo, {"cup", "7.png", Pose{INFINITY, 0}}), "azimuth"));
  CHECK(refused_for(database.add(photo, {"cup", "7.png", Pose{0, 90.5f}}), "elevation of \"7.png\""));
  CHECK(refused_for(database.add(photo, {"cup", "", Pose{0, NAN}}), "elevation of \"cup\""));
  CHECK(refused_for(database.add(photo, {"cup", "", {}, narrow}), "63 x 48"));
  CHECK(refused_for(database.add(photo, {"cup", "", {}, null}), "mask"));
  CHECK(refused_for(database.add(photo, {"cup", "", {}, black}), "mask"));
  CHECK(refused_for(database.add(LearntView{}), "empty"));

  const Database other = few_objects(0, 1);
  CHECK(refused_for(database.add(*other.learn(photo, {"cup"})), "other options", ErrorCode::mismatch));
  CHECK(refused_for(database.merge(other), "other options", ErrorCode::mismatch));
  CHECK(database.view_count() == 0);
}

TEST_CASE("photos of extreme shapes are enrolled, saved and opened") {
  Database database = few_objects(0, 0);
  for (const auto& [width, height] : {std::pair(1, 1), {5000, 2}, {1, 90000}, {3, 3}}) {
    added_to(database, Image(width, height, PixelFormat::rgb), {"blank"});
  }
  Image speck(160, 120, PixelFormat::grey);
  speck.row(119)[159] = 255;
  added_to(database, object_photo(0), {"speck", "", {}, speck});
  const Result<Database> opened = Database::load(*database.save());
  REQUIRE(opened);
  CHECK(opened->view_count() == 5);
  CHECK(opened->query(scene_with(0))->detections.empty());
}
