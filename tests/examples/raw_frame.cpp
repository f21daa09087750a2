// Writes a colour photo to standard output as a raw 320x240 frame, grey or RGB, as a camera would.
//   raw_frame PHOTO 1|3
#include <algorithm>
#include <cstdio>

#include "asterism/io.hpp"
#include "support/scenes.hpp"

using namespace asterism;

int main(int argc, char** argv) {
  const Result<Photo> photo = read_image(argc == 3 ? argv[1] : "");
  if (!photo) return 1;
  Image rgb(photo->width, photo->height, PixelFormat::rgb), frame(320, 240, PixelFormat::rgb);
  for (int y = 0; y < rgb.height; ++y) {
    for (int x = 0; x < rgb.width; ++x)
      std::copy_n(photo->row(y) + x * channel_count(photo->format), 3, rgb.row(y) + 3 * x);
  }
  testing::paste(rgb, testing::placed(rgb, {160, 120}, 200 / float(rgb.height), 10), frame);
  if (argv[2][0] == '1') frame = testing::to_grey(frame);
  return std::fwrite(frame.pixels.data(), frame.pixels.size(), 1, stdout) == 1 ? 0 : 1;
}
