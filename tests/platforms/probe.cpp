// Built for every platform by matrix.py, which compares what it prints and writes.
//
// For each method it enrols generated photos and writes the database as own_N.db. It then queries
// given_N.db, which another platform wrote, or failing that its own.
#include <cstdio>
#include <cstdlib>

#include "support/collection.hpp"
#include "support/scenes.hpp"

using namespace asterism;
using namespace asterism::testing;

namespace {

template <class Outcome>
void require(const Outcome& outcome) {
  if (outcome) return;
  std::printf("failed: %s\n", outcome.error().message.c_str());
  std::exit(1);
}

template <class T>
T value_of(Result<T> result) {
  require(result);
  return std::move(*result);
}

std::vector<std::uint8_t> contents_of(const std::string& path) {
  std::vector<std::uint8_t> bytes;
  if (std::FILE* file = std::fopen(path.c_str(), "rb")) {
    for (int byte = 0; (byte = std::fgetc(file)) != EOF;) bytes.push_back(static_cast<std::uint8_t>(byte));
    std::fclose(file);
  }
  return bytes;
}

void write_database(const Database& database, const std::string& path) {
  std::FILE* file = std::fopen(path.c_str(), "wb");
  require(database.save([&](Bytes piece) -> Status {
    if (file != nullptr && std::fwrite(piece.data(), piece.size(), 1, file) == 1) return {};
    return Error{ErrorCode::io, "cannot write " + path};
  }));
  std::fclose(file);
}

/// Object 1 is a card seen from three sides, under a mask.
Database enrolled(const DatabaseOptions& options) {
  Database database = collection(options, 2, 5);
  const Image card = object_photo(1);
  Image mask(160, 120, PixelFormat::grey);
  for (int y = 8; y < 112; ++y) {
    for (int x = 4 + y / 8; x < 150; ++x) mask.row(y)[x] = 255;
  }
  for (const float side : {-1.f, 0.f, 1.f}) {
    Image view(160, 120, PixelFormat::rgb);
    paste(card, Homography({1, 0, 0, 0, 1, 0, 0.0008f * side + 0.0003f, 0, 1}), view);
    require(database.add(view, {object_name(1), "side", Pose{15 * side, 10}, mask}));
  }
  require(database.remove(object_name(4)));
  return database;
}

void probe(const DatabaseOptions& options, int number) {
  const std::string name = std::to_string(number) + ".db";
  write_database(enrolled(options), "own_" + name);
  std::vector<std::uint8_t> file = contents_of("given_" + name);
  std::printf("database %d, %s\n", number, file.empty() ? "own" : "given");
  if (file.empty()) file = contents_of("own_" + name);
  const Database database = value_of(Database::open_in_place(file));
  QueryOptions asked;
  asked.mask = MaskKind::visible;
  std::fputs(transcript(value_of(database.query(scene_with(1), asked))).c_str(), stdout);
  asked.mask = MaskKind::segments;
  std::fputs(transcript(value_of(database.query(to_grey(scene_with(2)), asked))).c_str(), stdout);
}

}  // namespace

int main() {
  probe(DatabaseOptions::small(), 0);
  probe({Method::joint}, 1);
  probe({Method::pca_sift}, 2);
  probe({Method::duplets}, 3);
}
