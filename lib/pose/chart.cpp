#include "pose/chart.hpp"

#include <algorithm>

#include "asterism/pose.hpp"
#include "core/math.hpp"

namespace asterism {
namespace {

Point direction_in_degrees(float angle) { return math::direction(math::radians(angle)); }

/// Turns the sphere about the axis through azimuth ±90°, lifting azimuth 0 by the angle of `turn`.
Pose tilted_pose(Pose pose, Point turn) {
  const Point around = direction_in_degrees(pose.azimuth), up = direction_in_degrees(pose.elevation);
  const Point forward_and_up = complex_product({up.x * around.x, up.y}, turn);
  const Point level{forward_and_up.x, up.x * around.y};
  return {math::degrees(math::angle_of(level)),
          math::degrees(math::angle_of({length(level), forward_and_up.y}))};
}

float azimuth_difference(float a, float b) {
  const float difference = wrap_azimuth(a) - wrap_azimuth(b);
  return difference - 360 * float(math::round_to_int(difference / 360));
}

}  // namespace

float wrap_azimuth(float azimuth) {
  const float rest = std::fmod(azimuth, 360.f);  // Exact, so the same everywhere.
  const float wrapped = rest < 0 ? rest + 360 : rest;
  return wrapped > 0 && wrapped < 360 ? wrapped : 0;
}

Point way_between(Pose from, Pose to) {
  // Turned so that `from` is the north pole.
  const Pose turned = tilted_pose({azimuth_difference(to.azimuth, from.azimuth), to.elevation},
                                  direction_in_degrees(90 - from.elevation));
  return direction_in_degrees(turned.azimuth - 90) * (90 - turned.elevation);
}

Pose pose_along(Pose from, Point way) {
  const Pose pose = tilted_pose({math::degrees(math::angle_of(way)) + 90, 90 - length(way)},
                                direction_in_degrees(from.elevation - 90));
  return {wrap_azimuth(wrap_azimuth(from.azimuth) + pose.azimuth), pose.elevation};
}

float angle_between(Pose a, Pose b) { return length(way_between(a, b)); }

PoseChart::PoseChart(Pose centre)
    : centre_(centre),
      up_(direction_in_degrees(centre.elevation)),
      polar_(std::fabs(centre.elevation) > 61) {}

Point PoseChart::operator()(Pose pose) const {
  const float azimuth = azimuth_difference(pose.azimuth, centre_.azimuth);
  if (!polar_) return {azimuth * up_.x, pose.elevation - centre_.elevation};
  const Pose level = tilted_pose({azimuth, pose.elevation}, {up_.x, -up_.y});
  return {level.azimuth, level.elevation};
}

Pose PoseChart::pose_at(Point place) const {
  const Pose pose =
      polar_ ? tilted_pose({place.x, place.y}, up_) : Pose{place.x / up_.x, centre_.elevation + place.y};
  return {wrap_azimuth(wrap_azimuth(centre_.azimuth) + pose.azimuth),
          std::clamp(pose.elevation, -90.f, 90.f)};
}

}  // namespace asterism
