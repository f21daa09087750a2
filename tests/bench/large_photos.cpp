// What a large photo costs beyond its decoding.
#include <cstdio>
#include <cstring>

#include "asterism/io.hpp"
#include "io/stb.hpp"
#include "measure.hpp"

namespace bench {
namespace {

using namespace asterism;

Image enlarged(const Image& small, int factor) {
  Image large(small.width * factor, small.height * factor, small.format);
  for (int y = 0; y < large.height; ++y) {
    for (std::ptrdiff_t x = 0; x < large.width; ++x)
      std::memcpy(large.row(y) + 3 * x, small.row(y / factor) + x / factor * 3, 3);
  }
  return large;
}

}  // namespace

void large_photos(const Runtime& runtime) {
  Database database;
  for (int number = 1; number <= 20; ++number) {
    checked(database.add(numbered_picture(number, 800, 600), {std::to_string(number)}, runtime));
  }
  const Image scene = scene_of_three(800, 600);
  for (const int factor : {1, 5, 10}) {
    const auto jpeg = checked(io::encode_with_stb(enlarged(scene, factor), io::ImageFormat::jpeg));
    Photo photo;
    const double decode_ms = fastest_ms([&] { photo = checked(decode_image(jpeg)); });
    std::printf("%d by %d pixels\n", photo.width, photo.height);
    print_row("decode JPEG", decode_ms, std::to_string(jpeg.size() / 1000) + " KB");
    print_row("learn", fastest_ms([&] { checked(database.learn(photo, {"scene"}, runtime)); }));
    print_stage_heading();
    QueryOptions options;
    print_stages("as it comes", database, photo, options, runtime);
    options.mask = MaskKind::visible;
    print_stages("visible masks", database, photo, options, runtime);
  }
}

}  // namespace bench
