#include "asterism/fitting.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <vector>

#include "core/math.hpp"
#include "core/random.hpp"

using namespace asterism;

namespace {

constexpr Homography planted_homography({0.9f, -0.3f, 40, 0.2f, 0.7f, -15, 0.001f, -0.0005f, 1});

std::vector<Correspondence> pairs_under(const Homography& transform, int count) {
  Random random(1);
  std::vector<Correspondence> pairs(static_cast<std::size_t>(count));
  for (Correspondence& pair : pairs) {
    pair.view = {random.uniform(0, 300), random.uniform(0, 200)};
    pair.query = transform(pair.view);
  }
  return pairs;
}

float worst_miss(const Homography& found, const Homography& planted) {
  float worst = 0;
  for (const Correspondence& pair : pairs_under(planted, 50))
    worst = std::max(worst, length(found(pair.view) - pair.query));
  return worst;
}

}  // namespace

TEST_CASE("fits find planted transforms, and ignore pairs of no weight") {
  const Similarity similarity{math::direction(2) * 1.7f, {30, -80}};
  std::vector<Correspondence> pairs = pairs_under(similarity, 12);
  std::vector<float> weights(12, 1);
  pairs[3].query = {};
  weights[3] = 0;
  CHECK(worst_miss(fit_similarity(pairs, weights).value(), similarity) < 0.01f);
  pairs = pairs_under(planted_homography, 12);
  pairs[3].query = {};
  CHECK(worst_miss(fit_homography(pairs, weights).value(), planted_homography) < 0.02f);
  CHECK(worst_miss(planted_homography.inverse() * planted_homography, {}) < 0.01f);
}

TEST_CASE("stiffness makes a similarity of two pairs, which fix no homography") {
  const Similarity similarity{math::direction(-1) * 0.6f, {5, 50}};
  const std::vector<Correspondence> pairs = pairs_under(similarity, 2);
  CHECK(worst_miss(fit_homography(pairs, {}, {1, 1, 100}).value(), similarity) < 0.05f);
  CHECK_FALSE(fit_similarity(pairs_under(similarity, 1)));
  CHECK_FALSE(fit_homography(pairs_under(similarity, 1)));
}

TEST_CASE("points that slid along their edges still give the homography") {
  std::vector<Correspondence> pairs = pairs_under(planted_homography, 40);
  std::vector<Point> slides;
  Random random(2);
  for (Correspondence& pair : pairs) {
    slides.push_back(math::direction(random.uniform(0, 7)));
    pair.query = pair.query + slides.back() * random.uniform(-10, 10);
  }
  CHECK(worst_miss(fit_homography(pairs, {}, {}, slides).value(), planted_homography) < 0.3f);
  CHECK(worst_miss(fit_homography(pairs).value(), planted_homography) > 1);
}
