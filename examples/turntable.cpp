// Learns an object on a turntable, and tells from which side new photos see it. The photos are renderings
// of a toy car, so that the true angles are known.
#include <asterism/asterism.hpp>
#include <cstdio>

#include "toy_car.hpp"

int fail(const asterism::Error& error) {
  std::fprintf(stderr, "%s\n", error.message.c_str());
  return 1;
}

int main() {
  constexpr float elevation = 25;
  asterism::Database database;
  for (int azimuth = 0; azimuth < 360; azimuth += 20) {
    const asterism::Pose pose{float(azimuth), elevation};
    // The rendering is transparent around the car. For a photo, put a mask in the label.
    const auto added = database.add(toy_car::render(pose), {"car", std::to_string(azimuth), pose});
    if (!added) return fail(added.error());
  }

  for (const float azimuth : {33.f, 107.f, 228.f, 351.f}) {
    const auto answer = database.query(toy_car::photograph({azimuth, elevation}));
    if (!answer) return fail(answer.error());
    for (const asterism::Detection& found : answer->detections) {
      if (found.pose) std::printf("seen from %5.1f degrees, estimated %5.1f\n", azimuth, found.pose->azimuth);
    }
  }
}
