// A sound database, edited at will and given a valid size and checksum again, then opened and used.
#include <cstdlib>
#include <cstring>

#include "asterism/database.hpp"
#include "core/bytes.hpp"
#include "recognize/checksum.hpp"
#include "recognize/recipe.hpp"
#include "support/scenes.hpp"

using namespace asterism;

namespace {

using File = std::vector<std::uint8_t>;

struct Original {
  File file;
  std::size_t table_bytes;
};

/// Two posed views of `photo`, one of them masked, so that a query for it goes through every stage.
Original original_for(const Image& photo, Method method, bool duplet_pca) {
  DatabaseOptions options;
  options.method = method;
  options.duplet_pca = duplet_pca;
  options.view_features = 40;
  options.thumbnail_size = 24;
  Database database = *Database::create(options);
  Image mask(photo.width, photo.height, PixelFormat::grey);
  std::memset(mask.row(6), 255, mask.pixels.size() - std::size_t(6 * mask.width));
  if (!database.add(photo, {"a", "0", Pose{0, 0}}) || !database.add(photo, {"a", "1", Pose{10, 0}, mask}))
    std::abort();
  return {*database.save(), built_in_tables(options).size()};
}

void put_u64(std::uint64_t value, std::uint8_t* bytes) {
  for (int i = 0; i < 8; ++i) bytes[i] = static_cast<std::uint8_t>(value >> 8 * i);
}

/// An edit is a place, a kind and up to four bytes. Most go to the head and the views, which are a small
/// part.
File edited(const Original& original, ByteReader& edits) {
  constexpr std::size_t head_bytes = 64;
  File file = original.file;
  while (edits.left() >= 8) {
    const std::uint32_t word = edits.u32(), place = word & 0xFFFFFF, kind = word >> 24;
    const Bytes bytes = edits.bytes(4);
    std::size_t at = place;
    if (kind % 8 == 1) at = place % head_bytes;
    if (kind % 8 > 2) at = head_bytes + original.table_bytes + place % 8192;
    if (kind % 8 == 2) at = file.size() - 1 - place % 2048;
    at %= file.size() - 4;
    std::memcpy(file.data() + at, bytes.data(), 1 + kind / 8 % 4);
    if (kind == 255 && at > 4096) file.resize(at);
  }
  put_u64(file.size(), file.data() + 16);
  put_u64(checksum_of({file.data(), file.size() - 8}), file.data() + file.size() - 8);
  return file;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const Image photo = testing::random_picture(1, 64, 56);
  static const Original originals[] = {
      original_for(photo, Method::joint, false), original_for(photo, Method::pca_sift, false),
      original_for(photo, Method::duplets, false), original_for(photo, Method::duplets, true)};
  ByteReader input({data, size});
  const std::uint32_t choices = input.u32();
  const File file = edited(originals[choices % 4], input);
  Result<Database> database = Database::open_in_place(file);
  if (!database) return 0;

  QueryOptions options;
  options.min_confidence = 0;
  options.verifier = static_cast<Verifier>((choices >> 8 & 255) % 5);
  options.pose = static_cast<PoseEstimator>(2 - (choices >> 16 & 255) % 3);
  options.mask = static_cast<MaskKind>(1 + (choices >> 24) % 2);
  if (!database->query(photo, options)) std::abort();
  if ((choices & 0xF0) != 0x10) return 0;
  if (!database->add(photo, {"b"}) || !database->remove("a") || !Database::load(*database->save()))
    std::abort();
  return 0;
}
