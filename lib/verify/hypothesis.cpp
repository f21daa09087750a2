#include "asterism/hypothesis.hpp"

#include <algorithm>
#include <cstring>

#include "asterism/fitting.hpp"
#include "core/ranking.hpp"
#include "kernels/agreement.hpp"

namespace asterism {
namespace {

/// For each match, the first match whose frame on that side has the same centre. A reversed duplet, or a
/// keypoint's second orientation, is no independent support.
std::vector<std::uint32_t> number_places(const std::vector<Match>& matches, Frame Match::*side) {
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

/// Finds placements one after another; each uses up its places in the query.
class HypothesisSearch {
 public:
  HypothesisSearch(Span<const Match> matches, const HypothesisOptions& options, Simd simd)
      : options_(options),
        kernels_(kernels::agreement_kernels(simd)),
        matches_(best_by(std::vector<Match>(matches.begin(), matches.end()), matches.size(),
                         [](const Match& match) { return match.weight; })),
        view_places_(number_places(matches_, &Match::view)),
        query_places_(number_places(matches_, &Match::query)),
        view_seen_(matches.size()),
        query_seen_(matches.size()),
        frames_(int(matches.size()), 8) {
    frames_.fill(0);
    for (int i = 0; i < frames_.width(); ++i) {
      const Match& match = matches_[std::size_t(i)];
      int row = 0;
      for (const Point point : {match.view.centre, match.view.axis, match.query.centre, match.query.axis}) {
        frames_.at(i, row++) = point.x;
        frames_.at(i, row++) = point.y;
      }
    }
  }

  /// Has no matches if there is none left.
  Consensus next_placement() {
    best_.clear();
    best_score_ = 0;
    std::size_t tried = 0;
    for (std::size_t i = 0; i < matches_.size() && tried < options_.max_hypotheses; ++i) {
      const Match& match = matches_[i];
      if (query_seen_[query_places_[i]] == used_up || !(squared_length(match.view.axis) > 0)) continue;
      consider(similarity_between(match.view, match.query), match.query.centre);
      ++tried;
    }
    if (best_.empty()) return {};

    // One small frame gives a rough transform; all its supporters give one that gathers more.
    Point middle;
    for (const std::uint32_t i : best_) middle = middle + matches_[i].query.centre;
    consider(fit_to_best(), middle * (1 / float(best_.size())));

    Consensus consensus{{}, fit_to_best(), best_score_};
    consensus.matches.reserve(best_.size());
    for (const std::uint32_t i : best_) {
      consensus.matches.push_back(matches_[i]);
      query_seen_[query_places_[i]] = used_up;
    }
    return consensus;
  }

 private:
  static constexpr std::uint32_t used_up = ~std::uint32_t{0};

  void consider(const Similarity& query_from_view, Point anchor) {
    support_.resize(matches_.size());
    const int count = kernels_.agreeing(
        frames_, {query_from_view, anchor, options_.slack, options_.max_error}, support_.data());
    ++round_;
    std::size_t kept = 0;
    float score = 0;
    for (const std::uint32_t i : Span<const std::uint32_t>(support_.data(), std::size_t(count))) {
      std::uint32_t &in_view = view_seen_[view_places_[i]], &in_query = query_seen_[query_places_[i]];
      if (in_view == round_ || in_query >= round_) continue;
      in_view = in_query = round_;
      score += matches_[i].weight;
      support_[kept++] = i;
    }
    if (kept < 2 || score <= best_score_) return;
    best_.assign(support_.data(), support_.data() + kept);
    best_score_ = score;
  }

  Similarity fit_to_best() const {
    std::vector<Correspondence> ends;
    ends.reserve(2 * best_.size());
    for (const std::uint32_t i : best_) {
      const Frame &view = matches_[i].view, &query = matches_[i].query;
      ends.push_back({view.centre - view.axis, query.centre - query.axis});
      ends.push_back({view.centre + view.axis, query.centre + query.axis});
    }
    return fit_similarity(ends).value_or(Similarity{});
  }

  HypothesisOptions options_;
  const kernels::AgreementKernels& kernels_;
  std::vector<Match> matches_;  ///< Weightiest first.
  std::vector<std::uint32_t> view_places_, query_places_;
  std::vector<std::uint32_t> view_seen_, query_seen_;  ///< The last round in which each place counted.
  Plane<float> frames_;
  std::uint32_t round_ = 0;
  std::vector<std::uint32_t> support_, best_;
  float best_score_ = 0;
};

}  // namespace

Verdict verify_by_hypothesis(Span<const Match> matches, const HypothesisOptions& options,
                             const Runtime& runtime) {
  Verdict verdict;
  if (matches.size() < 2) return verdict;
  HypothesisSearch search(matches, options, runtime.simd);
  while (verdict.placements.size() < options.max_placements) {
    Consensus placement = search.next_placement();
    if (placement.matches.empty()) break;
    verdict.score = std::max(verdict.score, placement.score);
    verdict.placements.push_back(std::move(placement));
  }
  verdict.placements = best_by(std::move(verdict.placements), options.max_placements,
                               [](const Consensus& placement) { return placement.score; });
  return verdict;
}

}  // namespace asterism
