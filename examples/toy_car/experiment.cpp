#include "experiment.hpp"

#include <algorithm>
#include <cmath>
#include <random>
#include <string>

#include "toy_car.hpp"

namespace toy_car {
namespace {

using namespace asterism;

constexpr int last_azimuth = 180, last_elevation = 40;

/// The standard distributions differ between libraries; the engine does not.
class Dice {
 public:
  float between(float low, float high) { return low + (high - low) * float(engine_() % 10000) / 10000; }
  Pose pose(int step) {
    return {between(0, float(last_azimuth - last_azimuth % step)),
            between(0, float(last_elevation - last_elevation % step))};
  }

 private:
  std::mt19937 engine_{1};  // NOLINT(cert-msc32-c,cert-msc51-cpp): every run should be the same
};

/// A rectangle of a random colour and direction.
void add_slab(Image& scene, Point centre, Point half_size, Dice& dice) {
  const float angle = dice.between(0, 3.1416f), reach = length(half_size);
  const Point along{std::cos(angle), std::sin(angle)};
  const float colour[] = {dice.between(0, 255), dice.between(0, 255), dice.between(0, 255)};
  for (int y = std::max(int(centre.y - reach), 0); y < std::min(int(centre.y + reach) + 1, scene.height);
       ++y) {
    for (int x = std::max(int(centre.x - reach), 0); x < std::min(int(centre.x + reach) + 1, scene.width);
         ++x) {
      const Point offset = Point{float(x), float(y)} - centre;
      if (std::fabs(dot(along, offset)) > half_size.x || std::fabs(cross(along, offset)) > half_size.y)
        continue;
      for (int c = 0; c < 3; ++c) scene.row(y)[3 * x + c] = std::uint8_t(colour[c]);
    }
  }
}

Image mask_of(const Image& rgba) {
  Image mask(rgba.width, rgba.height, PixelFormat::grey);
  for (std::size_t i = 0; i < mask.pixels.size(); ++i) mask.pixels[i] = rgba.pixels[4 * i + 3];
  return mask;
}

}  // namespace

Result<Database> enrol(int step, const DatabaseOptions& options) {
  Result<Database> database = Database::create(options);
  if (!database) return database;
  for (int azimuth = 0; azimuth <= last_azimuth; azimuth += step) {
    for (int elevation = 0; elevation <= last_elevation; elevation += step) {
      const Pose pose{float(azimuth), float(elevation)};
      const Image car = render(pose), mask = mask_of(car);
      const std::string name = std::to_string(azimuth) + "/" + std::to_string(elevation);
      const Result<Enrolment> added = database->add(on_grey(car), {"car", name, pose, mask});
      if (!added) return added.error();
    }
  }
  return database;
}

std::vector<Shot> midpoints(int step, int stride) {
  std::vector<Shot> shots;
  int number = 0;
  for (int azimuth = step; azimuth <= last_azimuth; azimuth += step) {
    for (int elevation = step; elevation <= last_elevation; elevation += step) {
      const Pose pose{float(azimuth) - float(step) / 2, float(elevation) - float(step) / 2};
      if (number++ % stride == 0) shots.push_back({photograph(pose), pose});
    }
  }
  return shots;
}

std::vector<Shot> anywhere(int step, int count) {
  Dice dice;
  std::vector<Shot> shots;
  for (int i = 0; i < count; ++i) {
    const Pose pose = dice.pose(step);
    shots.push_back({photograph(pose), pose});
  }
  return shots;
}

std::vector<Shot> in_clutter(int step, int count) {
  Dice dice;
  std::vector<Shot> shots;
  for (int i = 0; i < count; ++i) {
    Shot shot{Image(400, 300, PixelFormat::rgb), dice.pose(step)};
    for (int slab = 0; slab < 300; ++slab) {
      const float size = 900 / float(slab + 10) + 6;
      const Point centre{dice.between(0, 400), dice.between(0, 300)};
      add_slab(shot.photo, centre, {size, size * dice.between(0.2f, 1)}, dice);
    }
    const Camera camera{
        0, 0, dice.between(0.7f, 1.4f), dice.between(0, 360), {dice.between(-60, 60), dice.between(-20, 20)}};
    draw(shot.pose, camera, shot.photo);
    const Point aside = Point{dice.between(-35, 35), dice.between(-35, 35)} * camera.scale;
    add_slab(shot.photo, Point{200, 150} + camera.shift + aside, Point{50, 12} * camera.scale, dice);
    shots.push_back(std::move(shot));
  }
  return shots;
}

Errors measure(const Database& database, const std::vector<Shot>& shots, PoseEstimator estimator) {
  QueryOptions options;
  options.pose = estimator;
  Errors errors;
  for (const Shot& shot : shots) {
    const Result<Answer> answer = database.query(shot.photo, options);
    const std::optional<Pose> pose =
        answer && !answer->detections.empty() ? answer->detections[0].pose : std::nullopt;
    if (!pose) {
      ++errors.missed;
      continue;
    }
    errors.azimuth += std::fabs(std::remainder(pose->azimuth - shot.pose.azimuth, 360.f));
    errors.elevation += std::fabs(pose->elevation - shot.pose.elevation);
  }
  const auto found = float(std::max(int(shots.size()) - errors.missed, 1));
  return {errors.azimuth / found, errors.elevation / found, errors.missed};
}

}  // namespace toy_car
