// What verifiers share: telling which matches are independent, and the transform that they agree on.
#pragma once

#include <cstdint>
#include <vector>

#include "asterism/features.hpp"
#include "asterism/span.hpp"

namespace asterism {

/// For each match, the first match whose frame on that side has the same centre. A reversed duplet, or a
/// keypoint's second orientation, is no independent support.
std::vector<std::uint32_t> first_at_same_place(Span<const Match> matches, Frame Match::*side);

/// Lets each place in the view, and each in the query, count for one match.
class PlaceClaims {
 public:
  explicit PlaceClaims(Span<const Match> matches);

  /// False if another match has claimed either of this one's places.
  bool claim(std::size_t match) {
    std::uint32_t &in_view = view_rounds_[view_places_[match]],
                  &in_query = query_rounds_[query_places_[match]];
    if (in_view == round_ || in_query == round_) return false;
    in_view = in_query = round_;
    return true;
  }
  void forget() { ++round_; }

 private:
  std::vector<std::uint32_t> view_places_, query_places_, view_rounds_, query_rounds_;
  std::uint32_t round_ = 1;
};

/// The least-squares fit to both ends of every frame.
Similarity similarity_of_matches(Span<const Match> matches);

}  // namespace asterism
