#include "verify/places.hpp"

#include <cstring>

#include "asterism/fitting.hpp"

namespace asterism {

std::vector<std::uint32_t> first_at_same_place(Span<const Match> matches, Frame Match::*side) {
  constexpr std::uint32_t vacant = ~std::uint32_t{0};
  std::size_t size = 4;
  while (size < 2 * matches.size()) size *= 2;
  std::vector<std::uint32_t> table(size, vacant), places(matches.size());
  for (std::uint32_t i = 0; i < matches.size(); ++i) {
    const Point centre = (matches[i].*side).centre;
    std::uint32_t bits[2];
    std::memcpy(bits, &centre, sizeof bits);
    std::size_t slot = ((bits[0] * 0x9E3779B97F4A7C15U + bits[1]) * 0x9E3779B97F4A7C15U >> 40) & (size - 1);
    while (table[slot] != vacant && squared_length((matches[table[slot]].*side).centre - centre) != 0) {
      slot = (slot + 1) & (size - 1);
    }
    if (table[slot] == vacant) table[slot] = i;
    places[i] = table[slot];
  }
  return places;
}

PlaceClaims::PlaceClaims(Span<const Match> matches)
    : view_places_(first_at_same_place(matches, &Match::view)),
      query_places_(first_at_same_place(matches, &Match::query)),
      view_rounds_(matches.size()),
      query_rounds_(matches.size()) {}

Similarity similarity_of_matches(Span<const Match> matches) {
  std::vector<Correspondence> ends;
  ends.reserve(2 * matches.size());
  for (const Match& match : matches) {
    const Frame &view = match.view, &query = match.query;
    ends.push_back({view.centre - view.axis, query.centre - query.axis});
    ends.push_back({view.centre + view.axis, query.centre + query.axis});
  }
  return fit_similarity(ends).value_or(Similarity{});
}

}  // namespace asterism
