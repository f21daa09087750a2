#pragma once

#include "asterism/geometry.hpp"

namespace asterism {

/// The same azimuth, from 0 up to 360.
float wrap_azimuth(float azimuth);

/// The way from one pose to another along a great circle, as long as the angle between them in degrees.
/// Where it starts, x points to greater azimuth and y to greater elevation.
Point way_between(Pose from, Pose to);
/// Where `way` leads.
Pose pose_along(Pose from, Point way);

/// A flat map of the poses around one, in degrees of arc: x grows with azimuth and y with elevation.
/// A turntable's ring of views is a straight line on it, except near a pole, where that would distort.
class PoseChart {
 public:
  explicit PoseChart(Pose centre);

  Point operator()(Pose pose) const;
  Pose pose_at(Point place) const;
  /// Degrees of arc for each degree of azimuth at the centre.
  float azimuth_scale() const { return up_.x; }

 private:
  Pose centre_;
  Point up_;  ///< Cosine and sine of the centre's elevation.
  bool polar_;
};

}  // namespace asterism
