#include <cstring>

#include "asterism/asterism.h"
#include "doctest/doctest.h"
#include "support/collection.hpp"
#include "support/scratch_folder.hpp"

using namespace asterism;
using namespace asterism::testing;

namespace {

asterism_image for_c(const Image& image) {
  return {image.pixels.data(), image.width, image.height, static_cast<int>(image.format), 0};
}

int append_piece(void* file, const void* bytes, std::size_t size) {
  static_cast<std::string*>(file)->append(static_cast<const char*>(bytes), size);
  return 0;
}

Answer from_c(const asterism_answer& given) {
  Answer answer;
  for (const auto& ranked : Span(given.ranking, given.ranking_size))
    answer.ranking.push_back({ranked.object, ranked.score});
  for (const auto& found : Span(given.detections, given.detection_count)) {
    Detection& copy = answer.detections.emplace_back();
    copy.object = found.object;
    copy.view = found.view;
    copy.confidence = found.confidence;
    copy.box = {found.box.left, found.box.top, found.box.right, found.box.bottom};
    for (const auto& corner : Span(found.outline, found.outline_size))
      copy.outline.push_back({corner.x, corner.y});
    std::memcpy(copy.query_from_view.m.data(), found.query_from_view, sizeof found.query_from_view);
    copy.scale = found.scale;
    copy.rotation = found.rotation;
    if (found.has_pose != 0) copy.pose = Pose{found.pose.azimuth, found.pose.elevation};
    for (const auto& match : Span(found.matches, found.match_count)) {
      copy.matches.push_back({{match.view.x, match.view.y}, {match.query.x, match.query.y}});
    }
    copy.mask.pixels.assign(found.mask.pixels, found.mask.pixels + found.mask.width * found.mask.height);
  }
  return answer;
}

}  // namespace

TEST_CASE("the C interface gives what the C++ one gives") {
  const Image photo = object_photo(0), other = object_photo(1), scene = scene_with(0);
  Image mask(160, 120, PixelFormat::grey);
  std::memset(mask.row(10), 255, 160 * 100);
  Database expected = *Database::create(DatabaseOptions::small());
  REQUIRE(expected.add(photo, {"card", "front", Pose{40, 5}, mask}));
  QueryOptions expected_options;
  expected_options.mask = MaskKind::visible;
  expected_options.region = Box{20, 10, 300, 230};

  const asterism_database_options small = asterism_small_database_options();
  const asterism_image c_photo = for_c(photo), c_other = for_c(other), c_mask = for_c(mask),
                       c_scene = for_c(scene);
  const asterism_pose pose{40, 5};
  const asterism_label card{"card", "front", &pose, &c_mask}, spare{"spare", nullptr, nullptr, nullptr};
  asterism_database *database = nullptr, *part = nullptr, *opened = nullptr;
  asterism_enrolment enrolment{};
  std::size_t removed = 0;
  REQUIRE(asterism_create(&small, &database, nullptr) == ASTERISM_OK);
  REQUIRE(asterism_create(&small, &part, nullptr) == ASTERISM_OK);
  CHECK(asterism_add(database, &c_other, &spare, nullptr, nullptr) == ASTERISM_OK);
  CHECK(asterism_add(part, &c_photo, &card, &enrolment, nullptr) == ASTERISM_OK);
  CHECK(enrolment.feature_count == expected.views()[0].feature_count);
  CHECK(asterism_merge(database, part, nullptr) == ASTERISM_OK);
  CHECK(asterism_view_count(database) == 2);
  CHECK(asterism_remove(database, "spare", nullptr, &removed, nullptr) == ASTERISM_OK);
  CHECK(removed == 1);
  std::string file;
  CHECK(asterism_save(database, append_piece, &file, nullptr) == ASTERISM_OK);
  CHECK(std::vector<std::uint8_t>(file.begin(), file.end()) == *expected.save());

  const ScratchFolder folder;
  SUBCASE("loaded") { CHECK(asterism_load(file.data(), file.size(), &opened, nullptr) == ASTERISM_OK); }
  SUBCASE("in place") {
    CHECK(asterism_open_in_place(file.data(), file.size(), &opened, nullptr) == ASTERISM_OK);
  }
  SUBCASE("through a file") {
    CHECK(asterism_save_file(database, (folder / "c.db").c_str(), nullptr) == ASTERISM_OK);
    CHECK(asterism_open_file((folder / "c.db").c_str(), &opened, nullptr) == ASTERISM_OK);
  }
  asterism_query_options options = asterism_default_query_options();
  const asterism_box region{20, 10, 300, 230};
  options.mask = ASTERISM_MASK_VISIBLE;
  options.region = &region;
  options.objects = &card.object;
  options.object_count = 1;
  CHECK(asterism_create_workspace(&options.workspace, nullptr) == ASTERISM_OK);
  asterism_answer* answer = nullptr;
  REQUIRE(asterism_query(opened, &c_scene, &options, &answer, nullptr) == ASTERISM_OK);
  asterism_free_workspace(options.workspace);
  for (asterism_database* each : {database, part, opened}) asterism_free_database(each);

  REQUIRE(answer->detection_count == 1);
  CHECK(answer->detections[0].mask.width == scene.width);
  CHECK(transcript(from_c(*answer)) == transcript(*expected.query(scene, expected_options)));
  asterism_free_answer(answer);
}

TEST_CASE("a failing C call gives a code and a message, and leaves its output null") {
  asterism_error error{};
  asterism_database* database = nullptr;
  REQUIRE(asterism_create(nullptr, &database, &error) == ASTERISM_OK);
  asterism_database* output = database;
  CHECK(asterism_load("no database", 11, &output, &error) == ASTERISM_CORRUPT);
  CHECK(output == nullptr);
  CHECK(std::string(error.message) == "not an Asterism database");

  const Image photo = object_photo(0, 32);
  asterism_image image = for_c(photo);
  asterism_answer* answer = nullptr;
  const asterism_label unnamed{};
  const asterism_writer failing = [](void*, const void*, std::size_t) { return 1; };
  CHECK(asterism_create(nullptr, nullptr, &error) == ASTERISM_INVALID_ARGUMENT);
  CHECK(asterism_add(database, &image, &unnamed, nullptr, &error) == ASTERISM_INVALID_ARGUMENT);
  CHECK(asterism_query(nullptr, &image, nullptr, &answer, &error) == ASTERISM_INVALID_ARGUMENT);
  CHECK(asterism_save(database, nullptr, nullptr, &error) == ASTERISM_INVALID_ARGUMENT);
  CHECK(asterism_save(database, failing, nullptr, &error) == ASTERISM_IO_ERROR);

  // A message that is too long loses whole characters.
  std::string name;
  while (name.size() < 600) name += "\xE2\x82\xAC";
  const char* object = nullptr;
  asterism_query_options options = asterism_default_query_options();
  options.objects = &object;
  options.object_count = 1;
  for (int shift = 0; shift < 3; ++shift) {
    object = name.insert(0, "x").c_str();
    CHECK(asterism_query(database, &image, &options, &answer, &error) == ASTERISM_INVALID_ARGUMENT);
    CHECK(error.message[std::strlen(error.message) - 1] == '\xAC');
  }
  image.format = 77;
  CHECK(asterism_query(database, &image, nullptr, &answer, &error) == ASTERISM_INVALID_ARGUMENT);
  asterism_free_answer(answer);
  asterism_free_database(database);
}
