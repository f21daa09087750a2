#include "toy_car.hpp"

#include <doctest/doctest.h>

#include "asterism/pose.hpp"
#include "core/random.hpp"
#include "experiment.hpp"
#include "support/collection.hpp"
#include "support/runtimes.hpp"

using namespace asterism;
using namespace asterism::testing;

TEST_CASE("on the toy car, channels are within the paper's errors, and refined poses within a quarter") {
  struct Table {
    int step, stride;
    float azimuth, elevation;
  };
  for (const Table paper : {Table{10, 5, 1.25f, 1.06f}, Table{20, 1, 4.21f, 2.66f}}) {
    CAPTURE(paper.step);
    const Result<Database> database = toy_car::enrol(paper.step, {Method::duplets});
    REQUIRE(database);
    const std::vector<toy_car::Shot> shots = toy_car::midpoints(paper.step, paper.stride);
    const toy_car::Errors channels = toy_car::measure(*database, shots, PoseEstimator::channels),
                          refined = toy_car::measure(*database, shots, PoseEstimator::refined);
    CHECK(channels.missed == 0);
    CHECK(channels.azimuth <= paper.azimuth);
    CHECK(channels.elevation <= paper.elevation);
    CHECK(refined.azimuth <= paper.azimuth / 4);
    CHECK(refined.elevation <= paper.elevation / 4);
  }
}

TEST_CASE("poses are refined between irregular, turned views around 0 degrees, alike with every runtime") {
  Random random(1);
  Database database;
  for (int azimuth = -40; azimuth <= 40; azimuth += 16) {
    for (int elevation = 5; elevation <= 40; elevation += 16) {
      const Pose pose{float(azimuth) + random.uniform(-5, 5), float(elevation) + random.uniform(-5, 5)};
      const Image photo = toy_car::photograph(pose, {224, 224, 1, random.uniform(0, 360)});
      REQUIRE(database.add(photo, {"car", std::to_string(database.view_count()), pose}));
    }
  }
  BackwardExecutor executor;
  float total = 0;
  for (int i = 0; i < 8; ++i) {
    const Pose pose{float(i) * 8 - 29, random.uniform(10, 32)};
    const Image photo =
        toy_car::photograph(pose, {256, 256, random.uniform(0.8f, 1.2f), random.uniform(0, 360)});
    const Result<Answer> answer = database.query(photo, {}, baseline_runtime);
    REQUIRE(answer->detections.size() == 1);
    const Pose found = answer->detections[0].pose.value();
    CHECK((found.azimuth >= 0 && found.azimuth < 360));
    total += angle_between(found, pose);
    if (i > 1) continue;
    for (const Runtime& runtime : other_runtimes(executor))
      CHECK(transcript(*database.query(photo, {}, runtime)) == transcript(*answer));
  }
  CHECK(total / 8 < 1);
}

TEST_CASE("a turntable seen from above adds nothing to the rotation") {
  Database database;
  for (const float azimuth : {20.f, 40.f, 60.f}) {
    const Pose pose{azimuth, 35};
    REQUIRE(database.add(toy_car::render(pose), {"car", std::to_string(azimuth), pose}));
  }
  for (const float azimuth : {28.f, 33.f, 49.f}) {
    const Result<Answer> answer = database.query(toy_car::photograph({azimuth, 35}, {256, 256, 1, 70}));
    CHECK(std::fabs(answer->detections.at(0).rotation - 70) < 1);
  }
}

TEST_CASE("one posed view gives its own pose, and an object with none has none") {
  const Image photo = toy_car::photograph({30, 20});
  Database posed, unposed;
  REQUIRE(posed.add(photo, {"car", "", Pose{-330, 20}}));
  REQUIRE(unposed.add(photo, {"car"}));
  const Image query = toy_car::photograph({33, 21});
  CHECK(angle_between(posed.query(query)->detections.at(0).pose.value(), {30, 20}) < 0.01f);
  CHECK_FALSE(unposed.query(query)->detections.at(0).pose);
}
