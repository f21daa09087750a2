#include "recognize/trials.hpp"

#include <algorithm>

#include "core/parallel.hpp"
#include "core/ranking.hpp"

namespace asterism {
namespace {

/// A masked view may be accepted on one match and its rim. A whole photo needs many matches, so those far
/// down the list are not worth trying, and its failure counts for more.
constexpr int most_failures = 40, unmasked_failure = 2;
/// In log odds.
constexpr float beyond_doubt = 12;

template <class Item, class Position>
float sampled_share_inside(Span<const Item> items, const Polygon& outline, const Position& position) {
  std::size_t inside = 0, seen = 0;
  for (std::size_t i = 0; i < items.size(); i += 1 + items.size() / 16, ++seen)
    inside += contains(outline, position(items[i])) ? 1 : 0;
  return seen == 0 ? 0 : float(inside) / float(seen);
}

class Trials {
 public:
  Trials(Span<const SurveyedView> surveyed, Views views, const Appearance& query, bool weighed,
         const Runtime& runtime)
      : surveyed_(surveyed), views_(views), query_(query), weighed_(weighed), runtime_(runtime) {}

  std::vector<Trial> run(Span<const Candidate> candidates) {
    // Waves of a fixed size, so that the outcome does not depend on the number of threads.
    constexpr std::size_t wave_size = 2;
    std::vector<Candidate> wave;
    for (std::size_t next = 0; next < candidates.size() && failures_ < most_failures;) {
      wave.clear();
      for (; next < candidates.size() && wave.size() < wave_size; ++next) {
        if (worth_testing(candidates[next])) wave.push_back(candidates[next]);
      }
      std::optional<Trial> outcomes[wave_size];
      parallel_for(runtime_, wave.size(), [&](std::size_t i) { outcomes[i] = test(wave[i]); });
      for (std::size_t i = 0; i < wave.size(); ++i) {
        if (!outcomes[i] || outcomes[i]->log_odds() <= 0)
          failures_ += view_of(wave[i]).thumbnail.mask.empty() ? unmasked_failure : 1;
        if (outcomes[i]) trials_.push_back(std::move(*outcomes[i]));
      }
    }
    return std::move(trials_);
  }

 private:
  const View& view_of(const Candidate& candidate) const {
    return *views_[surveyed_[candidate.surveyed].view];
  }

  /// Where something has been found, only its near rivals get a turn.
  bool worth_testing(const Candidate& candidate) const {
    int same_object = 0, all = 0, settled = 0;
    for (const Trial& trial : trials_) {
      if (trial.log_odds() <= 0) continue;
      const float inside = share_inside(candidate.consensus->matches, trial.outline);
      if (inside <= share_to_lie_within) continue;
      // A lookalike matches nearly as well as the thing itself; another side of the thing need not.
      const bool same = trial.view->object == view_of(candidate).object;
      if (candidate.consensus->score < (same ? 0.25f : 0.5f) * trial.candidate.consensus->score) return false;
      if (trial.candidate.surveyed == candidate.surveyed) return false;
      same_object += same ? 1 : 0;
      ++all;
      // Where it adds nothing to the outline, a third view can only say the same again.
      settled += same && inside > 0.8f && trial.log_odds() > beyond_doubt ? 1 : 0;
    }
    return settled < 2 && same_object < 3 && all < 6;
  }

  std::optional<Trial> test(const Candidate& candidate) const {
    const View& view = view_of(candidate);
    const SurveyedView& surveyed = surveyed_[candidate.surveyed];
    std::optional<MatchFit> fit = fit_matches(*candidate.consensus, surveyed.matches, view);
    if (!fit) return {};
    // Matches that agree loosely but fit no transform are a likeness of texture. The papers' verifiers have
    // weights of their own kinds, so their matches are only counted.
    const auto inliers = float(fit->inliers.size());
    const float fitting_share = std::min((inliers + 1) / float(candidate.consensus->matches.size() + 1), 1.f);
    const float support =
        weighed_ ? fitting_share * candidate.consensus->score : std::min(0.15f * (inliers - 1), 20.f);
    // A like gist speaks for one copy, and says nothing about a second.
    const float prior = candidate.consensus == surveyed.verdict.placements.data() ? surveyed.prior : 1;
    std::optional<Alignment> alignment = align_view(view, *fit, {support, prior}, query_, runtime_.simd);
    if (!alignment) return {};
    Polygon outline = transformed(view.outline, alignment->query_from_view);
    return Trial{candidate, &view, std::move(*fit), std::move(*alignment), std::move(outline)};
  }

  Span<const SurveyedView> surveyed_;
  Views views_;
  const Appearance& query_;
  bool weighed_;
  const Runtime& runtime_;
  std::vector<Trial> trials_;
  int failures_ = 0;
};

}  // namespace

std::vector<Candidate> list_candidates(Span<const SurveyedView> surveyed) {
  std::vector<Candidate> candidates;
  for (std::size_t i = 0; i < surveyed.size(); ++i) {
    for (const Consensus& consensus : surveyed[i].verdict.placements) candidates.push_back({i, &consensus});
  }
  return best_by(std::move(candidates), SIZE_MAX,
                 [&](const Candidate& c) { return c.consensus->score * surveyed[c.surveyed].weight; });
}

std::vector<Trial> run_trials(Span<const Candidate> candidates, Span<const SurveyedView> surveyed,
                              Views views, const Appearance& query, bool weighed, const Runtime& runtime) {
  return Trials(surveyed, views, query, weighed, runtime).run(candidates);
}

float share_inside(Span<const Match> matches, const Polygon& outline) {
  return sampled_share_inside(matches, outline, [](const Match& match) { return match.query.centre; });
}

float share_inside(Span<const Correspondence> pairs, const Polygon& outline) {
  return sampled_share_inside(pairs, outline, [](const Correspondence& pair) { return pair.query; });
}

}  // namespace asterism
