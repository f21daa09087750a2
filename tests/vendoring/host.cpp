// A user's program: it enrols and recognises raw pixels. With HOST_HAS_STB it has its own copy of stb too,
// and uses Asterism's files beside it.
#ifdef HOST_AMALGAMATED
#include "asterism.hpp"
#else
#include <asterism/asterism.hpp>
#include <asterism/io.hpp>
#endif

#include <cstdio>

#include "pattern.h"

#ifdef HOST_HAS_STB
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include "stb_image.h"
#include "stb_image_write.h"
#endif

int main() {
  static std::uint8_t scene[pattern_side * pattern_side];
  draw_pattern(scene);
  asterism::ImageView part{scene + 40 * pattern_side + 60, 150, 120, asterism::PixelFormat::grey,
                           pattern_side};
#ifdef HOST_HAS_STB
  if (stbi_write_png("part.png", part.width, part.height, 1, part.pixels, pattern_side) == 0) return 1;
  const auto photo = asterism::read_image("part.png");
  if (!photo) return 1;
  part = *photo;
#endif

  asterism::Database database;
  if (!database.add(part, {"part"})) return 1;
  const auto answer = database.query({scene, pattern_side, pattern_side});
  if (!answer || answer->detections.size() != 1) return 1;
  const asterism::Point corner = answer->detections[0].query_from_view({0, 0});
  std::printf("%s at %.0f,%.0f\n", answer->detections[0].object.c_str(), corner.x, corner.y);
}
