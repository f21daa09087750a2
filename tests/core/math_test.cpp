#include "core/math.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/linear.hpp"
#include "core/random.hpp"
#include "core/ranking.hpp"

using namespace asterism;

TEST_CASE("our elementary functions agree with the C library's") {
  Random random(1);
  for (int i = 0; i < 2000; ++i) {
    const float angle = random.uniform(-20, 20), x = random.uniform(-30, 30), positive = std::exp(x);
    CHECK(length(math::direction(angle) - Point{std::cos(angle), std::sin(angle)}) < 1e-5f);
    CHECK(std::fabs(math::angle_of({x, angle}) - std::atan2(angle, x)) < 2e-5f);
    CHECK(math::exp(x) / positive == doctest::Approx(1).epsilon(1e-5));
    CHECK(std::fabs(math::log(positive) - x) < 2e-5f);
    CHECK(math::pow(positive, 0.3f) / std::pow(positive, 0.3f) == doctest::Approx(1).epsilon(1e-5));
  }
  CHECK(math::angle_of({0, 0}) == 0);
  CHECK(math::pow(0, 0.5f) == 0);
  CHECK(math::exp(-1000) < 1e-30f);
  CHECK(math::exp(1000) > 1e30f);
}

TEST_CASE("ranking equals a stable sort, for any share of the scores") {
  Random random(2);
  for (const std::size_t size : {0, 1, 7, 100, 3000}) {
    std::vector<float> scores(size);
    for (float& score : scores) score = float(random.below(200)) / 7 - 10.1f;
    std::vector<std::uint32_t> order(size);
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](auto a, auto b) { return scores[a] > scores[b]; });
    CHECK(rank_descending(scores) == order);
    order.resize(size / 3);
    CHECK(rank_descending(scores, size / 3) == order);
  }
}

TEST_CASE("least squares finds a planted solution, and says when there is none") {
  Random random(3);
  const float planted[3] = {2, -0.5f, 7};
  LeastSquares full(3), flat(3);
  for (int i = 0; i < 20; ++i) {
    const std::array<float, 3> row{random.normal(), random.normal(), 1}, lacking{row[0], 0, 1};
    full.add(row, row[0] * planted[0] + row[1] * planted[1] + planted[2], random.uniform(0.5f, 2));
    flat.add(lacking, 1);
  }
  float solution[3];
  REQUIRE(full.solve(solution));
  for (int i = 0; i < 3; ++i) CHECK(solution[i] == doctest::Approx(planted[i]).epsilon(1e-4));
  CHECK_FALSE(flat.solve(solution));
}
