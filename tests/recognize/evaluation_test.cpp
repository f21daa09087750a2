#include "asterism/evaluation.hpp"

#include "doctest/doctest.h"

using namespace asterism;

TEST_CASE("average precision follows eqs. 6 and 7") {
  const std::vector<RankedObject> ranking{{"a"}, {"b"}, {"c"}, {"d"}};
  const auto precision = [&](const std::vector<std::string>& relevant) {
    return average_precision(ranking, relevant);
  };
  CHECK(precision({"a"}) == 1);
  CHECK(precision({"d"}) == 0.25f);
  CHECK(precision({"c", "a"}) == doctest::Approx((1 + 2.0 / 3) / 2));
  CHECK(precision({"b", "absent"}) == 0.25f);
  CHECK(precision({"b", "b"}) == 0.5f);
  CHECK(precision({}) == 0);
}
