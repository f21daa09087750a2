#include "asterism/filters.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "asterism/dog.hpp"
#include "core/random.hpp"
#include "support/runtimes.hpp"

using namespace asterism;
using namespace asterism::testing;

namespace {

template <class T>
Plane<T> noise_plane(int width, int height, float top) {
  Random random(1);
  Plane<T> plane(width, height);
  plane.fill(0);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) plane.at(x, y) = T(random.uniform(0, top));
  }
  return plane;
}

/// Correlates one pixel with factor(dx, dy) times a Gaussian that sums to 1, in two dimensions at once.
template <class T, class Factor>
double correlate(const Plane<T>& plane, int x, int y, double sigma, const Factor& factor) {
  const int radius = int(std::ceil(3 * sigma));
  double sum = 0, total = 0;
  for (int dy = -radius; dy <= radius; ++dy) {
    for (int dx = -radius; dx <= radius; ++dx) {
      const double weight = std::exp(-(dx * dx + dy * dy) / (2 * sigma * sigma));
      total += weight;
      sum += weight * factor(dx, dy) *
             plane.at(std::clamp(x + dx, 0, plane.width() - 1), std::clamp(y + dy, 0, plane.height() - 1));
    }
  }
  return sum / total;
}

template <class T, class Expected>
double worst_error(const Plane<T>& result, const Expected& expected) {
  double worst = 0;
  for (int y = 0; y < result.height(); ++y) {
    for (int x = 0; x < result.width(); ++x)
      worst = std::max<double>(worst, std::fabs(result.at(x, y) - expected(x, y)));
  }
  return worst;
}

}  // namespace

TEST_CASE("the 16-bit blur is a Gaussian, the same with every runtime") {
  BackwardExecutor executor;
  for (const auto& [width, height] : {std::pair{3, 2}, std::pair{70, 45}}) {
    const FinePlane source = noise_plane<std::uint16_t>(width, height, 255 * fine_per_grey);
    for (const float sigma : {0.8f, 1.6f, 3.f}) {
      FinePlane result, other;
      gaussian_blur(source, sigma, result, baseline_runtime);
      const auto expected = [&](int x, int y) {
        return correlate(source, x, y, sigma, [](int, int) { return 1; });
      };
      CHECK(worst_error(result, expected) < 1.0 * fine_per_grey);
      for (const Runtime& runtime : other_runtimes(executor)) {
        gaussian_blur(source, sigma, other, runtime);
        CHECK(worst_error(other, [&](int x, int y) { return result.at(x, y); }) == 0);
      }
    }
  }
}

TEST_CASE("Gaussian moments equal their two-dimensional sums") {
  const Plane<float> plane = noise_plane<float>(37, 21, 1);
  for (int x_power = 0; x_power <= 2; ++x_power) {
    for (int y_power = 0; x_power + y_power <= 2; ++y_power) {
      const auto factor = [&](int dx, int dy) { return std::pow(dx, x_power) * std::pow(dy, y_power); };
      CHECK(worst_error(gaussian_moment(plane, 2, x_power, y_power),
                        [&](int x, int y) { return correlate(plane, x, y, 2, factor); }) < 1e-4);
    }
  }
}

TEST_CASE("the Laplacians follow eqs. 1 and 16, with a zero sum") {
  const Plane<float> plane = noise_plane<float>(37, 21, 1), angles = noise_plane<float>(37, 21, 60);
  Plane<float> ones(37, 21), cosine(37, 21), sine(37, 21);
  for (Plane<float>* each : {&ones, &cosine, &sine}) each->fill(1);
  for (int y = 0; y < 21; ++y) {
    for (int x = 0; x < 37; ++x) {
      cosine.at(x, y) = std::cos(angles.at(x, y));
      sine.at(x, y) = std::sin(angles.at(x, y));
    }
  }
  const double variance = correlate(ones, 0, 0, 2, [](int dx, int) { return dx * dx; });
  CHECK(worst_error(gaussian_laplacian(plane, 2), [&](int x, int y) {
          return correlate(plane, x, y, 2,
                           [&](int dx, int dy) { return 2 - (dx * dx + dy * dy) / variance; });
        }) < 1e-4);
  CHECK(worst_error(steered_laplacian(plane, cosine, sine, 2), [&](int x, int y) {
          return correlate(plane, x, y, 2, [&](int dx, int dy) {
            return 1 - std::pow(dot({float(dx), float(dy)}, {cosine.at(x, y), sine.at(x, y)}), 2) / variance;
          });
        }) < 1e-4);
  CHECK(worst_error(gaussian_laplacian(ones, 2), [](int, int) { return 0; }) < 1e-5);
}
