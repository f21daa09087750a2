#include <doctest/doctest.h>

#include <cmath>

#include "asterism/pose.hpp"
#include "core/random.hpp"
#include "pose/chart.hpp"

using namespace asterism;

TEST_CASE("angles between poses are those of the sphere") {
  CHECK(angle_between({350, 0}, {10, 0}) == doctest::Approx(20).epsilon(1e-4));
  CHECK(angle_between({0, 80}, {180, 80}) == doctest::Approx(20).epsilon(1e-4));
  CHECK(angle_between({0, 0}, {90, 45}) == doctest::Approx(90).epsilon(1e-4));
  Random random(1);
  for (int i = 0; i < 200; ++i) {
    const Pose from{random.uniform(0, 360), random.uniform(-85, 85)},
        to{from.azimuth + random.uniform(-90, 90), random.uniform(-60, 60)};
    CHECK(length(way_between(from, to)) == doctest::Approx(angle_between(from, to)).epsilon(1e-3));
    CHECK(angle_between(pose_along(from, way_between(from, to)), to) < 0.01f);
  }
}

TEST_CASE("channels give back a lone vote, and the middle of equal ones across 360 degrees") {
  const std::vector<PoseVote> lone{{{123.4f, 17}}}, seam{{{355, 10}}, {{5, 10}}, {{355, 20}}, {{5, 20}}};
  CHECK(angle_between(pose_by_channels(lone).value(), lone[0].pose) < 0.01f);
  CHECK(angle_between(pose_by_channels(seam).value(), {0, 15}) < 0.05f);
  CHECK_FALSE(pose_by_channels({}));
}

TEST_CASE("channels lean to the heavier view, and ignore a distant one") {
  std::vector<PoseVote> votes{{{40, 0}, 3}, {{50, 0}, 1}};
  // The channels at 30, 40 and 50 hold 0.75, 3.25 and 1.75, and lie a third of a turn apart.
  const double expected = 40 + std::atan2(std::sqrt(0.75) * (1.75 - 0.75), 3.25 - 2.5 / 2) * 15 / 3.14159265;
  CHECK(pose_by_channels(votes).value().azimuth == doctest::Approx(expected).epsilon(1e-3));
  votes.push_back({{220, 0}, 3.5f});
  CHECK(pose_by_channels(votes).value().azimuth == doctest::Approx(expected).epsilon(1e-3));
  CHECK(pose_histogram(votes)[0].pose.azimuth == 220);
}

TEST_CASE("the step of views is found around a pose") {
  std::vector<Pose> grid;
  for (int azimuth = 0; azimuth < 360; azimuth += 20) {
    for (int elevation = 0; elevation <= 30; elevation += 15)
      grid.push_back({float(azimuth), float(elevation)});
  }
  const PoseStep step = step_around({0, 15}, grid);
  CHECK(step.azimuth == doctest::Approx(20).epsilon(0.01));
  CHECK(step.elevation == doctest::Approx(15).epsilon(0.01));
}
