#include "toy_car.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "model.hpp"

namespace toy_car {
namespace {

using asterism::Image;
using asterism::PixelFormat;
using asterism::Point;

/// Samples along a pixel's side.
constexpr int fineness = 3;
constexpr float camera_distance = 14, pixels_a_unit = 46;

Point unit_vector(float degrees) {
  const float angle = degrees * 0.017453293f;
  return {std::cos(angle), std::sin(angle)};
}

struct Sample {
  float nearness = 0;  ///< One over the distance, which is linear on screen; 0 where nothing is drawn.
  std::array<std::uint8_t, 3> colour{};
};

/// A depth buffer. Corners are x and y in samples, with their nearness as z.
class Raster {
 public:
  Raster(int width, int height)
      : width_(width * fineness),
        height_(height * fineness),
        samples_(std::size_t(width_) * std::size_t(height_)) {}

  void fill_triangle(const std::array<Vector, 3>& corners, const std::array<std::uint8_t, 3>& colour) {
    const Vector normal = cross(corners[1] - corners[0], corners[2] - corners[0]);
    if (std::fabs(normal.z) < 1e-3f) return;
    const auto [highest, lowest] = std::minmax({corners[0].y, corners[1].y, corners[2].y});
    for (int y = first_from(highest, height_); y < first_from(lowest, height_); ++y) {
      float left = 1e9f, right = -1e9f;
      for (std::size_t i = 0; i < 3; ++i) {
        const Vector a = corners[i], b = corners[(i + 1) % 3];
        if ((a.y <= float(y)) == (b.y <= float(y))) continue;
        const float x = a.x + (b.x - a.x) * (float(y) - a.y) / (b.y - a.y);
        left = std::min(left, x);
        right = std::max(right, x);
      }
      const float slope = -normal.x / normal.z;
      const float start = corners[0].z - (float(y) - corners[0].y) * normal.y / normal.z;
      for (int x = first_from(left, width_), end = first_from(right, width_); x < end; ++x) {
        const float nearness = start + (float(x) - corners[0].x) * slope;
        if (nearness > at(x, y).nearness) at(x, y) = {nearness, colour};
      }
    }
  }

  Image averaged() {
    Image image(width_ / fineness, height_ / fineness, PixelFormat::rgba);
    std::uint8_t* pixel = image.pixels.data();
    for (int y = 0; y < height_; y += fineness) {
      for (int x = 0; x < width_; x += fineness, pixel += 4) {
        int sums[3] = {}, covered = 0;
        for (int i = 0; i < fineness * fineness; ++i) {
          const Sample& sample = at(x + i % fineness, y + i / fineness);
          if (sample.nearness == 0) continue;
          for (std::size_t c = 0; c < 3; ++c) sums[c] += sample.colour[c];
          ++covered;
        }
        for (int c = 0; c < 3; ++c) pixel[c] = std::uint8_t(covered > 0 ? sums[c] / covered : 0);
        pixel[3] = std::uint8_t(255 * covered / (fineness * fineness));
      }
    }
    return image;
  }

 private:
  static int first_from(float place, int size) { return int(std::clamp(std::ceil(place), 0.f, float(size))); }
  Sample& at(int x, int y) { return samples_[std::size_t(y) * std::size_t(width_) + std::size_t(x)]; }

  int width_, height_;
  std::vector<Sample> samples_;
};

void lay_over(const Image& car, Image& scene) {
  for (std::size_t i = 0; i < scene.pixels.size(); ++i) {
    const int value = car.pixels[i / 3 * 4 + i % 3], alpha = car.pixels[i / 3 * 4 + 3];
    scene.pixels[i] = std::uint8_t((value * alpha + scene.pixels[i] * (255 - alpha) + 127) / 255);
  }
}

}  // namespace

Image render(asterism::Pose pose, const Camera& camera) {
  const Point around = unit_vector(pose.azimuth), above = unit_vector(pose.elevation);
  const Vector towards{above.x * around.x, above.x * around.y, above.y}, right{-around.y, around.x, 0};
  const Vector up = cross(towards, right);
  // The lamp stands by the camera, as it does by a turntable, so shading changes with the pose.
  const Vector lamp = towards * 0.66f + up * 0.66f + right * -0.35f;
  const Point factor =
      unit_vector(-camera.rotation) * (camera.scale * pixels_a_unit * camera_distance * fineness);
  const Point middle =
      (Point{float(camera.width), float(camera.height)} * 0.5f + camera.shift) * fineness - Point{0.5f, 0.5f};
  const auto project = [&](Vector point) {
    const float nearness = 1 / (camera_distance - dot(point, towards));
    const Point place = middle + complex_product(factor, {dot(point, right), -dot(point, up)}) * nearness;
    return Vector{place.x, place.y, nearness};
  };

  Raster raster(camera.width, camera.height);
  for (const Face& face : build_model()) {
    const std::vector<Vector>& corners = face.corners;
    Vector normal = cross(corners[1] - corners[0], corners[2] - corners[0]);
    if (dot(normal, normal) < 1e-9f) continue;
    if (dot(normal, towards * camera_distance - corners[0]) < 0) normal = normal * -1;
    const Vector lit =
        face.colour * (0.45f + 0.55f * std::max(dot(normal, lamp), 0.f) / std::sqrt(dot(normal, normal)));
    for (std::size_t i = 2; i < corners.size(); ++i) {
      raster.fill_triangle({project(corners[0]), project(corners[i - 1]), project(corners[i])},
                           {std::uint8_t(lit.x), std::uint8_t(lit.y), std::uint8_t(lit.z)});
    }
  }
  return raster.averaged();
}

void draw(asterism::Pose pose, Camera camera, Image& scene) {
  camera.width = scene.width;
  camera.height = scene.height;
  lay_over(render(pose, camera), scene);
}

Image on_grey(const Image& car) {
  Image scene(car.width, car.height, PixelFormat::rgb);
  std::fill(scene.pixels.begin(), scene.pixels.end(), std::uint8_t{150});
  lay_over(car, scene);
  return scene;
}

Image photograph(asterism::Pose pose, const Camera& camera) { return on_grey(render(pose, camera)); }

}  // namespace toy_car
