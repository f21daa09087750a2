#include "asterism/hypothesis.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <functional>

#include "core/math.hpp"
#include "core/random.hpp"
#include "verify/agreement.hpp"

using namespace asterism;

namespace {

Frame random_frame(Random& random, float side) {
  return {{random.uniform(0, side), random.uniform(0, side)}, math::direction(random.uniform(0, 7)) * 8};
}

/// The two verifiers in which a match proposes a whole transform.
std::vector<std::function<Verdict(Span<const Match>)>> proposing_verifiers() {
  return {[](Span<const Match> matches) { return verify_by_hypothesis(matches); },
          [](Span<const Match> matches) { return verify_by_agreement(matches, Simd::avx512); }};
}

}  // namespace

TEST_CASE("hypotheses find two planted copies among false matches") {
  const Similarity copies[] = {{math::direction(1) * 1.5f, {300, 50}}, {math::direction(-2.5f), {700, 800}}};
  Random random(1);
  std::vector<Match> matches;
  for (std::uint32_t i = 0; i < 180; ++i) {
    const Frame view = random_frame(random, 200);
    const bool planted = i % 6 == 0;
    const Frame query = planted ? copies[i % 18 == 0 ? 1 : 0](view) : random_frame(random, 1000);
    matches.push_back({view, query, random.uniform(planted ? 0.7f : 0.2f, 1), i, i});
  }
  for (const auto& verify : proposing_verifiers()) {
    const Verdict verdict = verify(matches);
    REQUIRE(verdict.placements.size() >= 2);
    for (std::size_t copy = 0; copy < 2; ++copy) {
      const Consensus& found = verdict.placements[copy];
      const auto is_planted = [](const Match& match) { return match.view_feature % 6 == 0; };
      const auto planted = std::size_t(std::count_if(found.matches.begin(), found.matches.end(), is_planted));
      CHECK(planted == (copy == 0 ? 20 : 10));
      // A false match may agree by chance.
      CHECK(found.matches.size() <= planted + 1);
      CHECK(length(found.query_from_view(Point{100, 100}) - copies[copy](Point{100, 100})) < 4);
    }
    CHECK(verify({}).placements.empty());
  }
}

TEST_CASE("a reversed duplet does not support its twin") {
  const Frame pair{{50, 50}, {10, 4}}, reversed{pair.centre, pair.axis * -1}, other{{80, 20}, {-3, 9}};
  const std::vector<Match> twins{{pair, pair, 1, 0, 0}, {reversed, reversed, 1, 1, 1}},
      apart{{pair, pair, 1, 0, 0}, {other, other, 1, 1, 1}};
  CHECK(verify_by_hypothesis(twins).score == 0);
  CHECK(verify_by_hypothesis(apart).score == 2);
}
