// A toy car, drawn from any direction: posed photos with exact answers, for examples and tests.
#pragma once

#include "asterism/geometry.hpp"
#include "asterism/image.hpp"

namespace toy_car {

struct Camera {
  int width = 256, height = 192;
  float scale = 1;          ///< At 1, the car is about 190 pixels long.
  float rotation = 0;       ///< Degrees counter-clockwise on screen.
  asterism::Point shift{};  ///< Of the car from the middle of the picture.
};

/// RGBA, transparent around the car, so that enrolling it needs no mask. Azimuth 0 looks at its front and
/// 90 at its left side.
asterism::Image render(asterism::Pose pose, const Camera& camera = {});

/// Draws the car over an RGB `scene`, whose size replaces the camera's.
void draw(asterism::Pose pose, Camera camera, asterism::Image& scene);

/// What `render` gives, as RGB on a plain grey background.
asterism::Image on_grey(const asterism::Image& car);

/// `render`, then `on_grey`.
asterism::Image photograph(asterism::Pose pose, const Camera& camera = {});

}  // namespace toy_car
