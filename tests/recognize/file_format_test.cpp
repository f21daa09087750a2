#include <algorithm>
#include <cstring>

#include "asterism/io.hpp"
#include "core/random.hpp"
#include "doctest/doctest.h"
#include "recognize/checksum.hpp"
#include "support/collection.hpp"
#include "support/scenes.hpp"

using namespace asterism;
using namespace asterism::testing;

namespace {

using File = std::vector<std::uint8_t>;

/// Two posed views of one object, one of them masked.
File tiny_file(Method method) {
  Database database = *Database::create({method, 128, 40, 24, false});
  Image mask(96, 72, PixelFormat::grey);
  std::fill(mask.row(8), mask.row(70), std::uint8_t{255});
  REQUIRE(database.add(object_photo(0, 96), {"card", "a", Pose{0, 0}}));
  REQUIRE(database.add(object_photo(0, 96), {"card", "b", Pose{10, 0}, mask}));
  return *database.save();
}

std::uint32_t word_at(const File& file, std::size_t at) {
  return ByteReader(Bytes(file).subspan(at, 4)).u32();
}

/// With one word changed, under a valid checksum.
File forged(File file, std::size_t at, std::uint32_t word) {
  for (int i = 0; i < 4; ++i) file[at + i] = static_cast<std::uint8_t>(word >> 8 * i);
  const std::uint64_t sum = checksum_of({file.data(), file.size() - 8});
  for (int i = 0; i < 8; ++i) file[file.size() - 8 + i] = static_cast<std::uint8_t>(sum >> 8 * i);
  return file;
}

std::string refusal_of(Bytes file) {
  const Result<Database> database = Database::open_in_place(file);
  return database ? "" : database.error().message;
}

bool says(const std::string& message, const char* words) { return message.find(words) != std::string::npos; }

}  // namespace

TEST_CASE("every truncation and every flipped bit of a database is refused") {
  // This method has no tables and no index, which keeps the file short enough to try every bit.
  Database database = *Database::create({Method::duplets, 64, 4, 16, false});
  REQUIRE(database.add(object_photo(0, 64), {"card"}));
  File file = *database.save();
  REQUIRE(refusal_of(file).empty());
  std::size_t accepted = 0;
  for (std::size_t size = 1; size < file.size(); ++size) {
    accepted += says(refusal_of(File(file.begin(), file.begin() + size)), "cut short") ? 0 : 1;
  }
  for (std::size_t bit = 0; bit < 8 * file.size(); ++bit) {
    file[bit / 8] ^= 1U << bit % 8;
    accepted += refusal_of(file).empty() ? 1 : 0;
    file[bit / 8] ^= 1U << bit % 8;
  }
  CHECK(accepted == 0);
}

TEST_CASE("a refusal names its cause") {
  File file = tiny_file(Method::joint);
  CHECK(says(refusal_of({}), "empty"));
  CHECK(refusal_of(File(500, 'x')) == "not an Asterism database");
  CHECK(says(refusal_of(forged(file, 8, 2)), "version 2, which needs a newer release"));
  CHECK(Database::load(forged(file, 8, 2)).error().code == ErrorCode::unsupported);
  CHECK(says(refusal_of(forged(file, 12, 1000000)), "more views"));
  CHECK(says(refusal_of(forged(file, 28, 5)), "working_size"));
  CHECK(says(refusal_of(forged(file, 52, UINT32_MAX)), "tables"));
  CHECK(says(refusal_of(forged(file, 60, UINT32_MAX)), "index"));
  const std::size_t starts =
      4 * std::size_t{word_at(file, 56)} + 4 * ((word_at(file, 56) + word_at(file, 60)) % 2);
  const std::size_t last_id = file.size() - 72 - starts - 4;
  CHECK(refusal_of(forged(file, last_id, 1 << 12)).empty());
  CHECK(says(refusal_of(forged(file, last_id, 2 << 12)), "index"));
  CHECK(says(refusal_of(forged(file, last_id, 40)), "index"));
  file[file.size() / 2] ^= 4;
  CHECK(says(refusal_of(file), "checksum"));
  file.push_back(0);
  CHECK(says(refusal_of(file), "longer"));
}

TEST_CASE("nonsense under a valid checksum is refused or harmless") {
  const Image photo = object_photo(0, 96);
  // Zero, small counts, 1e-30, 100, -100, the largest float, infinity, and NaN or -1.
  const std::uint32_t wild[] = {0,          1,          3,          0x0DA24260, 0x42C80000,
                                0xC2C80000, 0x7F7FFFFF, 0x7F800000, UINT32_MAX};
  QueryOptions options;
  options.mask = MaskKind::visible;
  options.min_confidence = 0;
  for (const Method method : {Method::joint, Method::pca_sift, Method::duplets}) {
    const File file = tiny_file(method);
    const std::size_t first_view = 64 + (word_at(file, 52) + 7) / 8 * 8;
    Random random(5);
    int opened = 0, refused = 0;
    for (std::size_t trial = 0; trial < 120; ++trial) {
      // A view's head and outline hold the sizes and the floats.
      const std::size_t at = trial < 90 ? first_view + 16 + 4 * (trial % 30)
                                        : 4 * random.below(std::uint32_t(file.size() / 4 - 2));
      const File nonsense = forged(file, at, wild[random.below(9)]);
      Result<Database> database = Database::open_in_place(nonsense);
      ++(database ? opened : refused);
      if (!database) continue;
      CHECK(database->query(photo, options));
      CHECK(database->remove_view("card", "a"));
      CHECK(database->save());
    }
    CHECK(opened > 10);
    CHECK(refused > 10);
  }
}

TEST_CASE("a database opens at any alignment, and keeps its owner") {
  const File file = tiny_file(Method::joint);
  for (std::size_t offset = 0; offset < 8; ++offset) {
    auto memory = std::make_shared<File>(offset);
    memory->insert(memory->end(), file.begin(), file.end());
    const Bytes bytes = Bytes(*memory).subspan(offset, file.size());
    const Result<Database> database = Database::open_in_place(bytes, std::move(memory));
    REQUIRE(database);
    CHECK(*database->save() == file);
  }
}

TEST_CASE("saving stops at the writer's first failure") {
  int calls = 0;
  const Status saved = Database().save([&](Bytes) {
    return ++calls < 2 ? Status() : Error{ErrorCode::io, "disk full"};
  });
  REQUIRE(!saved);
  CHECK(saved.error().message == "disk full");
  CHECK(calls == 2);
}

TEST_CASE("the kept version 1 files open whole and recognise their objects") {
  for (const std::string method : {"joint", "pca_sift", "duplets"}) {
    CAPTURE(method);
    const Result<Database> database =
        load_database(ASTERISM_TESTS_FOLDER "recognize/version_1/" + method + ".db");
    REQUIRE(database);
    const std::vector<ViewInfo> views = database->views();
    REQUIRE(views.size() == 2);
    CHECK((views[0].object == "object 0" && views[0].name == "front" && !views[0].pose));
    CHECK((views[1].name == "c\xC3\xB4t\xC3\xA9" && views[1].width == 160 && views[1].height == 120));
    REQUIRE(views[1].pose);
    CHECK((views[1].pose->azimuth == 30 && views[1].pose->elevation == -10));
    for (const int number : {0, 1}) {
      const Answer answer = *database->query(scene_with(number));
      REQUIRE(answer.detections.size() == 1);
      CHECK(answer.detections[0].object == object_name(number));
      CHECK(length(answer.detections[0].query_from_view({79.5f, 59.5f}) - Point{160, 120}) < 4);
    }
  }
}
