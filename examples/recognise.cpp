// Learns each object from one photo, and finds them in a scene.
//   recognise samples/desk.jpg samples/objects/*.jpg
#include <asterism/asterism.hpp>
#include <asterism/io.hpp>
#include <cstdio>

int fail(const asterism::Error& error) {
  std::fprintf(stderr, "%s\n", error.message.c_str());
  return 1;
}

int main(int argc, char** argv) {
  if (argc < 3) return fail({{}, "usage: recognise SCENE OBJECT..."});

  asterism::Database database;
  for (int i = 2; i < argc; ++i) {
    const auto photo = asterism::read_image(argv[i]);
    if (!photo) return fail(photo.error());
    if (const auto added = database.add(*photo, {argv[i]}); !added) return fail(added.error());
  }

  const auto scene = asterism::read_image(argv[1]);
  if (!scene) return fail(scene.error());
  const auto answer = database.query(*scene);
  if (!answer) return fail(answer.error());
  for (const asterism::Detection& found : answer->detections) {
    std::printf("%s, confidence %.2f, outline", found.object.c_str(), found.confidence);
    for (const asterism::Point& corner : found.outline) std::printf(" %.0f,%.0f", corner.x, corner.y);
    std::printf("\n");
  }
}
