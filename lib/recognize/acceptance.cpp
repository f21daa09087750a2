#include "recognize/acceptance.hpp"

#include <algorithm>

#include "core/math.hpp"
#include "core/parallel.hpp"
#include "core/polygon.hpp"
#include "core/ranking.hpp"
#include "verify/alignment.hpp"

namespace asterism {
namespace {

struct Candidate {
  std::size_t surveyed;
  const Consensus* consensus;
};

/// A candidate that has been through the direct test.
struct Trial {
  Candidate candidate;
  const View* view;
  MatchFit fit;
  Alignment alignment;
  Polygon outline;
};

template <class Item, class Position>
float share_inside(const std::vector<Item>& items, const Polygon& outline, const Position& position) {
  // A sample is enough.
  std::size_t inside = 0, seen = 0;
  for (std::size_t i = 0; i < items.size(); i += 1 + items.size() / 16, ++seen)
    inside += contains(outline, position(items[i])) ? 1 : 0;
  return seen == 0 ? 0 : float(inside) / float(seen);
}

bool lies_within(const Consensus& consensus, const Polygon& outline) {
  return share_inside(consensus.matches, outline, [](const Match& match) { return match.query.centre; }) >
         0.5f;
}

float confidence_of(float evidence) { return 1 / (1 + math::exp(-evidence)); }

class Trials {
 public:
  Trials(Span<const SurveyedView> surveyed, Views views, const Appearance& query, bool weighed,
         const Runtime& runtime)
      : surveyed_(surveyed), views_(views), query_(query), weighed_(weighed), runtime_(runtime) {}

  /// Tests candidates, best first, until many have failed.
  std::vector<Trial> run(Span<const Candidate> candidates) {
    // Waves of a fixed size, so that the outcome does not depend on the number of threads.
    constexpr std::size_t wave_size = 2;
    std::vector<Candidate> wave;
    for (std::size_t next = 0; next < candidates.size() && failures_ < 40;) {
      wave.clear();
      for (; next < candidates.size() && wave.size() < wave_size; ++next) {
        if (worth_testing(candidates[next])) wave.push_back(candidates[next]);
      }
      std::optional<Trial> outcomes[wave_size];
      parallel_for(runtime_, wave.size(), [&](std::size_t i) { outcomes[i] = test(wave[i]); });
      for (std::size_t i = 0; i < wave.size(); ++i) {
        if (!outcomes[i] || outcomes[i]->alignment.judgement.log_odds <= 0) ++failures_;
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
    int same_object = 0, all = 0;
    for (const Trial& trial : trials_) {
      if (trial.alignment.judgement.log_odds <= 0.f || !lies_within(*candidate.consensus, trial.outline))
        continue;
      if (candidate.consensus->score < 0.25f * trial.candidate.consensus->score) return false;
      if (trial.candidate.surveyed == candidate.surveyed) return false;
      same_object += trial.view->object == view_of(candidate).object ? 1 : 0;
      ++all;
    }
    return same_object < 3 && all < 10;
  }

  std::optional<Trial> test(const Candidate& candidate) const {
    const View& view = view_of(candidate);
    std::optional<MatchFit> fit =
        fit_matches(*candidate.consensus, surveyed_[candidate.surveyed].matches, view);
    if (!fit) return {};
    // The papers' verifiers have weights of their own kinds, so their matches are only counted.
    const float support =
        weighed_ ? 1.f * candidate.consensus->score : std::min(0.15f * float(fit->inliers.size() - 1), 20.f);
    std::optional<Alignment> alignment = align_view(view, *fit, support, query_, runtime_.simd);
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

float share_of_fit_inside(const Trial& trial, const Polygon& outline) {
  return share_inside(trial.alignment.fitting, outline,
                      [](const Correspondence& pair) { return pair.query; });
}

/// Whether `trial` is only another reading of what `winner` explains. A thing that lies on another is not:
/// the one beneath does not fit where it is covered.
bool is_explained_by(const Trial& trial, const Trial& winner) {
  const float own = share_of_fit_inside(trial, winner.outline),
              other = share_of_fit_inside(winner, trial.outline);
  if (trial.view->object != winner.view->object) return own > 0.6f && other > 0.3f;
  const float overlap = area_of(intersection(trial.outline, winner.outline)) /
                        std::min(area_of(trial.outline), area_of(winner.outline));
  // Two views may show different sides of one copy, and then they barely overlap.
  const bool two_sides = trial.view != winner.view && overlap > 0.2f;
  return two_sides || overlap > 0.7f || own > 0.5f || std::min(own, other) > 0.2f;
}

/// The winner's outline, widened by the other sides of the same copy.
Polygon whole_outline(const Trial& winner, Span<const Trial> trials) {
  for (const Trial& trial : trials) {
    if (trial.view == winner.view || trial.view->object != winner.view->object ||
        trial.alignment.judgement.log_odds < 5.f || share_of_fit_inside(trial, winner.outline) > 0.5f ||
        !is_explained_by(trial, winner)) {
      continue;
    }
    Polygon corners = winner.outline;
    corners.insert(corners.end(), trial.outline.begin(), trial.outline.end());
    return convex_hull(std::move(corners));
  }
  return winner.outline;
}

std::vector<Sighting> sightings_of(const Trial& trial, Span<const Candidate> candidates,
                                   Span<const SurveyedView> surveyed, Views views) {
  std::vector<Sighting> sightings;
  for (const Candidate& candidate : candidates) {
    const std::uint32_t view = surveyed[candidate.surveyed].view;
    if (views[view]->object != trial.view->object || !lies_within(*candidate.consensus, trial.outline))
      continue;
    if (std::none_of(sightings.begin(), sightings.end(), [&](const Sighting& s) { return s.view == view; })) {
      sightings.push_back({view, *candidate.consensus});
    }
  }
  return sightings;
}

}  // namespace

Acceptance accept_placements(Span<const SurveyedView> surveyed, Views views, const Appearance& query,
                             bool weighed, float min_confidence, const Runtime& runtime) {
  std::vector<Candidate> candidates;
  for (std::size_t i = 0; i < surveyed.size(); ++i) {
    for (const Consensus& consensus : surveyed[i].verdict.placements) candidates.push_back({i, &consensus});
  }
  candidates = best_by(std::move(candidates), SIZE_MAX, [&](const Candidate& c) {
    return c.consensus->score * math::pow(surveyed[c.surveyed].weight, 1.f);
  });
  std::vector<Trial> trials = Trials(surveyed, views, query, weighed, runtime).run(candidates);

  Acceptance acceptance{{}, std::vector<float>(surveyed.size())};
  std::vector<float> merits;
  for (const Trial& trial : trials) {
    float& evidence = acceptance.evidence[trial.candidate.surveyed];
    evidence = std::max(evidence, trial.alignment.judgement.log_odds + 5.f);
    merits.push_back(trial.alignment.judgement.merit);
  }
  std::vector<const Trial*> winners;
  for (const std::uint32_t index : rank_descending(merits)) {
    const Trial& trial = trials[index];
    if (confidence_of(trial.alignment.judgement.log_odds) < min_confidence) continue;
    if (std::any_of(winners.begin(), winners.end(),
                    [&](const Trial* winner) { return is_explained_by(trial, *winner); }))
      continue;
    winners.push_back(&trial);
  }
  for (const Trial* winner : best_by(std::move(winners), SIZE_MAX,
                                     [](const Trial* t) { return t->alignment.judgement.log_odds; })) {
    Finding finding{surveyed[winner->candidate.surveyed].view,
                    winner->alignment.query_from_view,
                    {},
                    confidence_of(winner->alignment.judgement.log_odds),
                    sightings_of(*winner, candidates, surveyed, views),
                    whole_outline(*winner, trials)};
    for (const Match& match : winner->fit.inliers)
      finding.matches.push_back({match.view.centre, match.query.centre});
    acceptance.findings.push_back(std::move(finding));
  }
  return acceptance;
}

}  // namespace asterism
