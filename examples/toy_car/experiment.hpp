// The experiment of the patch-duplet paper's section 6, on the rendered car.
#pragma once

#include <vector>

#include "asterism/database.hpp"

namespace toy_car {

struct Shot {
  asterism::Image photo;
  asterism::Pose pose;
};

/// The car every `step` degrees, over azimuths from 0 to 180 and elevations from 0 to 40, with masks.
/// Steps of 10 and 20 are the paper's Tables 1 and 2.
asterism::Result<asterism::Database> enrol(int step, const asterism::DatabaseOptions& options);

/// Halfway between the enrolled poses in both angles, as in the paper. Keeps one in `stride`.
std::vector<Shot> midpoints(int step, int stride = 1);
/// At random poses within the enrolled range.
std::vector<Shot> anywhere(int step, int count);
/// The same, with the car turned, scaled by 0.7 to 1.4 and partly covered, on a busy background.
std::vector<Shot> in_clutter(int step, int count);

struct Errors {
  /// Mean absolute errors in degrees, over the shots in which the car was found.
  float azimuth = 0, elevation = 0;
  int missed = 0;
};

Errors measure(const asterism::Database& database, const std::vector<Shot>& shots,
               asterism::PoseEstimator estimator);

}  // namespace toy_car
