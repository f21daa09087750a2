// Fails one allocation after another: each call must say so, leak nothing and change nothing.
#include <functional>

#include "asterism/asterism.h"
#include "doctest/doctest.h"
#include "memory/allocations.hpp"
#include "support/collection.hpp"
#include "support/runtimes.hpp"

using namespace asterism;
using namespace asterism::testing;

namespace {

/// 0 for success.
template <class Outcome>
int code_of(const Outcome& outcome) {
  return outcome ? 0 : static_cast<int>(outcome.error().code);
}

/// Starves `call` at up to about `tries` of its allocations, evenly spread.
void starve(const Database& original, std::size_t tries, const std::function<int(Database&)>& call) {
  const std::vector<std::uint8_t> before = *original.save();
  Database fed = *Database::load(before);
  const std::size_t start = allocation_count();
  REQUIRE(call(fed) == 0);
  const std::size_t needed = allocation_count() - start;
  REQUIRE(needed > 0);

  Database database = *Database::load(before);
  for (std::size_t successes = 0; successes < needed; successes += 1 + needed / tries) {
    CAPTURE(successes);
    for (const bool for_good : {false, true}) {
      const HeapMeter heap;
      int code = 0;
      {
        const Shortage shortage(successes, for_good);
        code = call(database);
      }
      const std::size_t leaked = heap.held();
      REQUIRE(code == static_cast<int>(ErrorCode::out_of_memory));
      REQUIRE(leaked == 0);
    }
    REQUIRE(*database.save() == before);
  }
  REQUIRE(call(database) == 0);
  CHECK(*database.save() == *fed.save());
}

}  // namespace

TEST_CASE("a call that runs out of memory says so and leaves the database as it was") {
  const Database original = collection(DatabaseOptions::small(), 0, 3, 96);
  const Image photo = object_photo(3, 96), scene = scene_with(1, 192);

  SUBCASE("add") {
    const ViewLabel label{"a new object with a long name"};
    const LearntView learnt = *original.learn(photo, label);
    starve(original, 1000, [&](Database& database) { return code_of(database.add(learnt)); });
    starve(original, 40, [&](Database& database) { return code_of(database.add(photo, label)); });
  }
  SUBCASE("replace") {
    const LearntView posed = *original.learn(object_photo(1, 96), {object_name(1), "front", Pose{10, 0}});
    starve(original, 1000, [&](Database& database) { return code_of(database.add(posed)); });
  }
  SUBCASE("remove") {
    starve(original, 1000, [](Database& database) { return code_of(database.remove("object 1")); });
  }
  SUBCASE("merge") {
    const Database other = collection(DatabaseOptions::small(), 2, 5, 96);
    starve(original, 1000, [&](Database& database) { return code_of(database.merge(other)); });
  }
  SUBCASE("save, load and create") {
    const std::vector<std::uint8_t> file = *original.save();
    starve(original, 1000, [](Database& database) { return code_of(database.save()); });
    starve(original, 1000, [&](Database&) { return code_of(Database::load(file)); });
    starve(original, 1000, [](Database&) { return code_of(Database::create({})); });
  }
  SUBCASE("query") {
    BackwardExecutor executor;
    QueryOptions options;
    options.mask = MaskKind::visible;
    starve(original, 60,
           [&](Database& database) { return code_of(database.query(scene, options, {&executor})); });
  }
  SUBCASE("through C") {
    const asterism_image image{photo.pixels.data(), photo.width, photo.height, ASTERISM_RGB, 0};
    starve(original, 30, [&](Database&) {
      const asterism_label label{"thing", nullptr, nullptr, nullptr};
      asterism_database* database = nullptr;
      asterism_answer* answer = nullptr;
      asterism_status status = asterism_create(nullptr, &database, nullptr);
      if (status == ASTERISM_OK) status = asterism_add(database, &image, &label, nullptr, nullptr);
      if (status == ASTERISM_OK) status = asterism_query(database, &image, nullptr, &answer, nullptr);
      asterism_free_answer(answer);
      asterism_free_database(database);
      return status;
    });
  }
}

TEST_CASE("a workspace is still good after a query that ran out of memory") {
  const Database database = collection(DatabaseOptions::small(), 0, 3, 96);
  const Image scene = scene_with(1, 192);
  const std::size_t start = allocation_count();
  const Answer expected = *database.query(scene);
  const std::size_t needed = allocation_count() - start;
  for (std::size_t successes = 0; successes < needed; successes += 1 + needed / 40) {
    Workspace workspace;
    {
      const Shortage shortage(successes, true);
      static_cast<void>(database.query(scene, {}, {nullptr, &workspace}));
    }
    CHECK(transcript(*database.query(scene, {}, {nullptr, &workspace})) == transcript(expected));
  }
}
