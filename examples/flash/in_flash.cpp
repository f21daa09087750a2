// Queries a database that lies in read-only memory, as on a microcontroller: no files, and no copy of it.
// Standard input stands in for the camera.
//   ffmpeg -i film.mp4 -s 320x240 -f rawvideo -pix_fmt gray - | in_flash
#include <asterism/asterism.hpp>
#include <cstdio>

// Written by embed_database.py.
extern const std::uint8_t database_bytes[];
extern const std::size_t database_size;

int fail(const asterism::Error& error) {
  std::fprintf(stderr, "%s\n", error.message.c_str());
  return 1;
}

int main() {
  const auto database = asterism::Database::open_in_place({database_bytes, database_size});
  if (!database) return fail(database.error());

  static std::uint8_t luma[320 * 240];
  while (std::fread(luma, sizeof luma, 1, stdin) == 1) {
    const auto answer = database->query({luma, 320, 240, asterism::PixelFormat::grey});
    if (!answer) return fail(answer.error());
    std::puts(answer->detections.empty() ? "nothing" : answer->detections[0].object.c_str());
  }
}
