#include "asterism/hypothesis.hpp"

#include <algorithm>

#include "core/ranking.hpp"
#include "kernels/agreement.hpp"
#include "verify/places.hpp"

namespace asterism {
namespace {

/// Finds placements one after another; each uses up its places in the query.
class HypothesisSearch {
 public:
  HypothesisSearch(Span<const Match> matches, const HypothesisOptions& options, Simd simd)
      : options_(options),
        kernels_(kernels::agreement_kernels(simd)),
        matches_(best_by(std::vector<Match>(matches.begin(), matches.end()), matches.size(),
                         [](const Match& match) { return match.weight; })),
        view_places_(first_at_same_place(matches_, &Match::view)),
        query_places_(first_at_same_place(matches_, &Match::query)),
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
    consider(similarity_of_matches(best_matches()), middle * (1 / float(best_.size())));

    for (const std::uint32_t i : best_) query_seen_[query_places_[i]] = used_up;
    Consensus consensus{best_matches(), {}, best_score_};
    consensus.query_from_view = similarity_of_matches(consensus.matches);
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

  std::vector<Match> best_matches() const {
    std::vector<Match> matches;
    matches.reserve(best_.size());
    for (const std::uint32_t i : best_) matches.push_back(matches_[i]);
    return matches;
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
