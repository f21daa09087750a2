// Cuts an object out of a scene: what is not its visible pixels becomes transparent.
//   masks samples/desk.jpg samples/objects/cat.jpg cat.png
#include <asterism/asterism.hpp>
#include <asterism/io.hpp>
#include <cstdio>

int fail(const asterism::Error& error) {
  std::fprintf(stderr, "%s\n", error.message.c_str());
  return 1;
}

asterism::Image cut_out(const asterism::ImageView& scene, const asterism::Image& mask) {
  const int channels = asterism::channel_count(scene.format);
  asterism::Image cut(scene.width, scene.height, asterism::PixelFormat::rgba);
  for (int y = 0; y < scene.height; ++y) {
    for (int x = 0; x < scene.width; ++x) {
      for (int c = 0; c < 3; ++c) cut.row(y)[4 * x + c] = scene.row(y)[channels * x + c % channels];
      cut.row(y)[4 * x + 3] = mask.row(y)[x];
    }
  }
  return cut;
}

int main(int argc, char** argv) {
  if (argc != 4) return fail({{}, "usage: masks SCENE OBJECT OUTPUT.png"});
  const auto scene = asterism::read_image(argv[1]), photo = asterism::read_image(argv[2]);
  if (!scene) return fail(scene.error());
  if (!photo) return fail(photo.error());

  asterism::Database database;
  if (const auto added = database.add(*photo, {"object"}); !added) return fail(added.error());
  asterism::QueryOptions options;
  options.mask = asterism::MaskKind::visible;
  const auto answer = database.query(*scene, options);
  if (!answer) return fail(answer.error());
  if (answer->detections.empty()) return fail({{}, "the object is not in the scene"});

  const asterism::Image& mask = answer->detections[0].mask;
  if (const auto written = asterism::write_image(argv[3], cut_out(*scene, mask)); !written)
    return fail(written.error());
  std::size_t visible = 0;
  for (const std::uint8_t pixel : mask.pixels) visible += pixel / 128;
  std::printf("%zu pixels are visible\n", visible);
}
