#include "asterism/reference_point.hpp"

#include <cmath>
#include <limits>

#include "core/math.hpp"
#include "core/random.hpp"
#include "doctest/doctest.h"

using namespace asterism;

namespace {

constexpr float diagonal = 800;
const Similarity planted{{0.9f, 0.7f}, {200, 30}};

Frame random_frame(Random& random) {
  const Point centre{random.uniform(0, 300), random.uniform(0, 300)};
  const float size = math::exp(random.uniform(1, 3.5f));
  return {centre, math::direction(random.uniform(0, 2 * math::pi)) * size};
}

void add_true(std::vector<Match>& matches, const Similarity& query_from_view, int count, Random& random) {
  for (int i = 0; i < count; ++i) {
    const Frame frame = random_frame(random);
    matches.push_back({frame, query_from_view(frame)});
  }
}

void add_false(std::vector<Match>& matches, int count, Random& random) {
  for (int i = 0; i < count; ++i)
    matches.push_back({random_frame(random), Similarity{{2, 0}}(random_frame(random))});
}

}  // namespace

TEST_CASE("the reference point finds two planted copies among false matches") {
  for (const ProposalMass mass : {ProposalMass::inverse_root, ProposalMass::root}) {
    Random random(8);
    const Similarity second{{0, -0.6f}, {20, 500}};
    std::vector<Match> matches;
    add_false(matches, 60, random);
    add_true(matches, second, 8, random);
    add_true(matches, planted, 15, random);
    const Verdict verdict = verify_by_reference_point(matches, diagonal, {0.06f, mass});
    REQUIRE(verdict.placements.size() >= 2);
    CHECK(verdict.placements[0].matches.size() == 15);
    CHECK(verdict.placements[1].matches.size() == 8);
    CHECK(length(verdict.placements[0].query_from_view(Point{150, 150}) - planted(Point{150, 150})) < 0.01f);
    CHECK(length(verdict.placements[1].query_from_view(Point{}) - second.shift) < 0.01f);
  }
}

TEST_CASE("each verifier sees what the paper says it sees") {
  Random random(9);
  std::vector<Match> whole, shuffled, unrelated;
  add_true(whole, planted, 12, random);
  // The right turn and scale, but each part somewhere else.
  for (int i = 0; i < 12; ++i) add_true(shuffled, {planted.factor, {500.f * float(i), 0}}, 1, random);
  add_false(unrelated, 12, random);

  CHECK(verify_by_vote(whole).score == 12);
  CHECK(verify_by_vote(unrelated).score == 12);
  CHECK(verify_by_wgc(whole).score == 12);
  CHECK(verify_by_wgc(shuffled).score == 12);
  CHECK(verify_by_wgc(unrelated).score <= 4);
  CHECK(verify_by_reference_point(whole, diagonal).score == 12 * 12 + 3);
  CHECK(verify_by_reference_point(shuffled, diagonal).score == 3);
  CHECK(verify_by_vote(whole).placements.size() == 1);
  CHECK(verify_by_wgc(whole).placements.size() == 1);
}

TEST_CASE("WGC takes the lower peak, and its turns wrap around") {
  Random random(10);
  std::vector<Match> matches;
  for (const float degrees : {-179.f, 179.f, 172.f, -10.f})
    add_true(matches, {math::direction(math::radians(degrees))}, 1, random);
  CHECK(verify_by_wgc(matches).score == 3);
  matches.clear();
  for (const float scale : {1.f, 1.1f, 4.f, 0.2f}) add_true(matches, {{scale, 0}}, 1, random);
  CHECK(verify_by_wgc(matches).score == 2);
}

TEST_CASE("a keypoint with two orientations does not confirm itself") {
  const Frame first{{10, 20}, {5, 0}}, turned{{10, 20}, {0, 5}};
  const std::vector<Match> matches{{first, planted(first), 1}, {turned, planted(turned), 2}};
  CHECK(length(reference_point_of(matches) - first.centre) == 0);
  CHECK(verify_by_reference_point(matches, diagonal).placements.empty());
  CHECK(verify_by_vote(matches).score == 2);
  CHECK(verify_by_wgc(matches).score == 2);
}

TEST_CASE("the paper's verifiers survive no matches, frames of no size and senseless options") {
  CHECK(verify_by_vote({}).score == 0);
  CHECK(verify_by_wgc({}).score == 0);
  CHECK(verify_by_reference_point({}, diagonal).score == 0);
  Random random(11);
  std::vector<Match> matches{{{{1, 1}, {0, 0}}, {{2, 2}, {1, 0}}}, {{{3, 3}, {1, 0}}, {{4, 4}, {0, 0}}}};
  add_true(matches, planted, 5, random);
  CHECK(verify_by_wgc(matches).score == 5);
  CHECK(verify_by_wgc(matches, {-1, 0}).score == 5);
  CHECK(verify_by_reference_point(matches, diagonal).placements.at(0).matches.size() == 5);
  CHECK(verify_by_reference_point(matches, std::numeric_limits<float>::quiet_NaN()).placements.empty());
}
