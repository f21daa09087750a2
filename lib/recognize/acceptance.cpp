#include "recognize/acceptance.hpp"

#include <algorithm>

#include "core/math.hpp"
#include "core/polygon.hpp"
#include "core/ranking.hpp"
#include "recognize/trials.hpp"

namespace asterism {
namespace {

float confidence_of(float evidence) { return 1 / (1 + math::exp(-evidence)); }

/// Of the blocks that fit or of the matches, whichever is more.
float share_of_fit_inside(const Trial& trial, const Polygon& outline) {
  return std::max(share_inside(trial.alignment.fitting, outline), share_inside(trial.fit.inliers, outline));
}

/// As a share of the smaller.
float overlap_of(const Polygon& a, const Polygon& b) {
  return area_of(intersection(a, b)) / std::min(area_of(a), area_of(b));
}

struct Winner {
  const Trial* trial;
  Polygon outline;
};

/// Whether `trial` is only another reading of what `winner` explains. A thing that lies on another is not:
/// the one beneath does not fit where it is covered.
bool is_explained_by(const Trial& trial, const Trial& winner) {
  const float own = share_of_fit_inside(trial, winner.outline),
              other = share_of_fit_inside(winner, trial.outline);
  if (trial.view->object != winner.view->object) return own > 0.6f && other > 0.3f;
  const float overlap = overlap_of(trial.outline, winner.outline);
  // Two views may show different sides of one copy, and then they barely overlap.
  const bool two_sides = trial.view != winner.view && overlap > 0.2f;
  return two_sides || overlap > 0.7f || own > 0.5f || std::min(own, other) > 0.2f;
}

/// The winner's outline, widened by the other sides of the same copy.
Polygon whole_outline(const Trial& winner, Span<const Trial> trials) {
  for (const Trial& trial : trials) {
    if (trial.view == winner.view || trial.view->object != winner.view->object || trial.log_odds() < 5.f ||
        share_of_fit_inside(trial, winner.outline) > 0.5f || !is_explained_by(trial, winner)) {
      continue;
    }
    Polygon corners = winner.outline;
    corners.insert(corners.end(), trial.outline.begin(), trial.outline.end());
    return convex_hull(std::move(corners));
  }
  return winner.outline;
}

/// One trial for each copy, surest first.
std::vector<Winner> choose_winners(Span<const Trial> trials, float min_confidence) {
  std::vector<float> merits;
  for (const Trial& trial : trials) merits.push_back(trial.alignment.judgement.merit);
  std::vector<Winner> winners;
  for (const std::uint32_t index : rank_descending(merits)) {
    const Trial& trial = trials[index];
    const auto explains_it = [&](const Winner& winner) {
      return is_explained_by(trial, *winner.trial) || (trial.view->object == winner.trial->view->object &&
                                                       overlap_of(trial.outline, winner.outline) > 0.7f);
    };
    if (confidence_of(trial.log_odds()) >= min_confidence &&
        std::none_of(winners.begin(), winners.end(), explains_it)) {
      winners.push_back({&trial, whole_outline(trial, trials)});
    }
  }
  return best_by(std::move(winners), SIZE_MAX, [](const Winner& winner) { return winner.trial->log_odds(); });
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
  const std::vector<Candidate> candidates = list_candidates(surveyed);
  const std::vector<Trial> trials = run_trials(candidates, surveyed, views, query, weighed, runtime);

  Acceptance acceptance{{}, std::vector<float>(surveyed.size())};
  for (const Trial& trial : trials) {
    float& evidence = acceptance.evidence[trial.candidate.surveyed];
    evidence = std::max(evidence, trial.log_odds() + 5.f);
  }
  for (auto& [winner, outline] : choose_winners(trials, min_confidence)) {
    Finding finding{surveyed[winner->candidate.surveyed].view,
                    winner->alignment.query_from_view,
                    {},
                    confidence_of(winner->log_odds()),
                    sightings_of(*winner, candidates, surveyed, views),
                    std::move(outline)};
    for (const Match& match : winner->fit.inliers)
      finding.matches.push_back({match.view.centre, match.query.centre});
    acceptance.findings.push_back(std::move(finding));
  }
  return acceptance;
}

}  // namespace asterism
