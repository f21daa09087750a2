#include <string>
#include <thread>

#include "asterism/io.hpp"
#include "doctest/doctest.h"
#include "support/scenes.hpp"
#include "support/scratch_folder.hpp"

using namespace asterism;

namespace {

Status add_object(std::optional<Database>& database, int number) {
  if (!database) database.emplace();
  const auto added =
      database->add(testing::random_picture(std::uint64_t(number), 64, 48), {std::to_string(number)});
  return added ? Status() : added.error();
}

Database database_of(int number) {
  std::optional<Database> database;
  REQUIRE(add_object(database, number));
  return *database;
}

}  // namespace

TEST_CASE("a database file holds what save gives, and nothing is left beside it") {
  const testing::ScratchFolder folder;
  const Database database = database_of(1);
  REQUIRE(save_database(folder / "a.db", database));
  CHECK(*read_file(folder / "a.db") == *database.save());
  CHECK(*open_database(folder / "a.db")->save() == *database.save());
  CHECK(*load_database(folder / "a.db")->save() == *database.save());
  CHECK(folder.file_count() == 1);
}

TEST_CASE("an open database outlives the replacement of its file") {
  const testing::ScratchFolder folder;
  REQUIRE(save_database(folder / "a.db", database_of(1)));
  const Database opened = *open_database(folder / "a.db");
  REQUIRE(save_database(folder / "a.db", database_of(2)));
  CHECK(*opened.save() == *database_of(1).save());
  CHECK(open_database(folder / "a.db")->objects() == std::vector<std::string>{"2"});
}

TEST_CASE("a file that is not a sound database is never replaced") {
  const testing::ScratchFolder folder;
  std::vector<std::uint8_t> damaged = *database_of(1).save();
  damaged.pop_back();
  for (const std::vector<std::uint8_t>& contents : {damaged, std::vector<std::uint8_t>(500, 'x')}) {
    REQUIRE(write_file(folder / "a.db", contents));
    CHECK(save_database(folder / "a.db", Database()).error().message.rfind(folder / "a.db: ", 0) == 0);
    CHECK(*read_file(folder / "a.db") == contents);
    CHECK(folder.file_count() == 1);
  }
  CHECK(!save_database(folder / "no/folder.db", Database()));
}

TEST_CASE("a change that fails saves nothing") {
  const testing::ScratchFolder folder;
  REQUIRE(save_database(folder / "a.db", database_of(1)));
  const Status updated = update_database(folder / "a.db", [](std::optional<Database>& database) {
    CHECK(add_object(database, 2));
    return Status(Error{ErrorCode::mismatch, "no"});
  });
  CHECK(updated.error().message == "no");
  CHECK(open_database(folder / "a.db")->view_count() == 1);
  CHECK(folder.file_count() == 1);
}

TEST_CASE("the draft of a writer that was killed is taken over") {
  const testing::ScratchFolder folder;
  REQUIRE(write_file(folder / "a.db.asterism-draft", std::vector<std::uint8_t>(3000000, 'x')));
  REQUIRE(save_database(folder / "a.db", database_of(1)));
  CHECK(open_database(folder / "a.db"));
  CHECK(folder.file_count() == 1);
}

#ifndef __EMSCRIPTEN__

TEST_CASE("changes made at once all land") {
  const testing::ScratchFolder folder;
  std::vector<std::thread> writers;
  writers.reserve(4);
  for (int writer = 0; writer < 4; ++writer) {
    writers.emplace_back([&folder, writer] {
      for (int number = 2 * writer; number < 2 * writer + 2; ++number) {
        CHECK(update_database(folder / "a.db", [&](std::optional<Database>& database) {
          return add_object(database, number);
        }));
      }
    });
  }
  for (std::thread& writer : writers) writer.join();
  CHECK(open_database(folder / "a.db")->view_count() == 8);
  CHECK(folder.file_count() == 1);
}

#endif
