#include "core/math.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>

namespace asterism::math {
namespace {

constexpr double exact_pi = 3.141592653589793;
constexpr double log_of_two = 0.6931471805599453;

/// x + x·q/3 + x·q²/5 + …: atanh(x) for q = x², and atan(x) for q = -x².
double odd_series(double x, double q) {
  return x * (1 + q * (1. / 3 +
                       q * (1. / 5 +
                            q * (1. / 7 + q * (1. / 9 + q * (1. / 11 + q * (1. / 13 + q * (1. / 15))))))));
}

}  // namespace

Point direction(float angle) {
  const double quarters = std::floor(angle * (2 / exact_pi) + 0.5);
  const double x = angle - quarters * (exact_pi / 2), q = -x * x;
  const auto s =
      static_cast<float>(x * (1 + q * (1. / 6 + q * (1. / 120 + q * (1. / 5040 + q * (1. / 362880))))));
  const auto c = static_cast<float>(1 + q * (1. / 2 + q * (1. / 24 + q * (1. / 720 + q * (1. / 40320)))));
  const double quadrant = quarters - 4 * std::floor(quarters / 4);
  if (quadrant == 0) return {c, s};
  if (quadrant == 1) return {-s, c};
  return quadrant == 2 ? Point{-c, -s} : Point{s, -c};
}

float angle_of(Point vector) {
  const double x = std::fabs(vector.x), y = std::fabs(vector.y);
  const double low = std::min(x, y), high = std::max(x, y);
  if (high == 0) return 0;
  // Measuring from the diagonal beyond 22.5° keeps the series short.
  const bool from_diagonal = low > 0.41421356 * high;
  const double t = from_diagonal ? (low - high) / (low + high) : low / high;
  double angle = odd_series(t, -t * t) + (from_diagonal ? exact_pi / 4 : 0);
  if (y > x) angle = exact_pi / 2 - angle;
  if (vector.x < 0) angle = exact_pi - angle;
  return static_cast<float>(vector.y < 0 ? -angle : angle);
}

float exp(float x) {
  if (!(x > -87)) return 0;
  const double bounded = std::min(x, 88.f);
  const int twos = static_cast<int>(bounded * (1 / log_of_two) + 200.5) - 200;
  const double r = bounded - twos * log_of_two;
  const double sum =
      1 + r * (1 + r * (1. / 2 +
                        r * (1. / 6 + r * (1. / 24 + r * (1. / 120 + r * (1. / 720 + r * (1. / 5040)))))));
  const std::uint64_t bits = static_cast<std::uint64_t>(twos + 1023) << 52;
  double power_of_two = 0;
  std::memcpy(&power_of_two, &bits, sizeof bits);
  return static_cast<float>(sum * power_of_two);
}

float log(float x) {
  int twos = 0;
  double mantissa = std::frexp(x, &twos);
  if (mantissa < 0.70710678) {
    mantissa *= 2;
    --twos;
  }
  const double t = (mantissa - 1) / (mantissa + 1);
  return static_cast<float>(2 * odd_series(t, t * t) + twos * log_of_two);
}

float pow(float base, float exponent) { return base > 0 ? exp(exponent * log(base)) : 0; }

}  // namespace asterism::math
