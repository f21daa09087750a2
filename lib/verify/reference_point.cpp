#include "asterism/reference_point.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "asterism/clustering.hpp"
#include "core/ranking.hpp"
#include "verify/places.hpp"

namespace asterism {
namespace {

std::vector<std::uint32_t> cluster_proposals(Span<const Match> matches, float threshold, ProposalMass mass,
                                             const Runtime& runtime) {
  const std::vector<Point> proposals = propose_reference_points(matches);
  std::vector<PointMass> points(matches.size());
  for (std::size_t i = 0; i < points.size(); ++i) {
    // The extra pixel keeps a feature that lies on the reference point from having no mass, or all of it.
    const float root = std::sqrt(length(proposals[i] - matches[i].query.centre) + 1);
    points[i] = {proposals[i], mass == ProposalMass::root ? root : 1 / root};
  }
  return cluster_points(points, threshold, runtime);
}

/// The clusters with at least two independent matches. Of matches at one place, the earliest counts.
std::vector<Consensus> confirmed_clusters(Span<const Match> matches,
                                          const std::vector<std::uint32_t>& labels) {
  const std::vector<std::uint32_t> view_places = first_at_same_place(matches, &Match::view);
  const std::vector<std::uint32_t> query_places = first_at_same_place(matches, &Match::query);
  // Each cluster as a list in order, which starts at its label and ends in 0.
  std::vector<std::uint32_t> next(matches.size());
  for (auto i = std::uint32_t(matches.size()); i-- > 0;) {
    if (labels[i] != i) next[i] = std::exchange(next[labels[i]], i);
  }
  std::vector<std::uint32_t> view_seen(matches.size(), ~0U), query_seen = view_seen;
  std::vector<Consensus> clusters;
  for (std::uint32_t first = 0; first < matches.size(); ++first) {
    if (labels[first] != first || next[first] == 0) continue;
    Consensus cluster;
    for (std::uint32_t i = first; i != 0 || cluster.matches.empty(); i = next[i]) {
      std::uint32_t &in_view = view_seen[view_places[i]], &in_query = query_seen[query_places[i]];
      if (in_view == first || in_query == first) continue;
      in_view = in_query = first;
      cluster.matches.push_back(matches[i]);
      cluster.score += matches[i].weight;
    }
    if (cluster.matches.size() > 1) clusters.push_back(std::move(cluster));
  }
  return clusters;
}

}  // namespace

std::vector<Point> propose_reference_points(Span<const Match> matches) {
  Point sum;
  for (const Match& match : matches) sum = sum + match.view.centre;
  std::vector<Point> proposals;
  proposals.reserve(matches.size());
  for (const Match& match : matches) {
    proposals.push_back(similarity_between(match.view, match.query)(sum * (1 / float(matches.size()))));
  }
  return proposals;
}

Verdict verify_by_reference_point(Span<const Match> matches, float query_diagonal,
                                  const ReferencePointOptions& options, const Runtime& runtime) {
  if (matches.size() < 2) return {};
  const std::vector<Match> kept =
      best_by(std::vector<Match>(matches.begin(), matches.end()), options.max_matches,
              [](const Match& match) { return match.weight; });
  Verdict verdict;
  verdict.placements = confirmed_clusters(
      kept, cluster_proposals(kept, options.threshold * query_diagonal, options.mass, runtime));
  for (const Consensus& cluster : verdict.placements) verdict.score += cluster.score;
  verdict.placements = best_by(std::move(verdict.placements), options.max_placements,
                               [](const Consensus& cluster) { return cluster.score; });
  for (Consensus& cluster : verdict.placements)
    cluster.query_from_view = similarity_of_matches(cluster.matches);
  return verdict;
}

}  // namespace asterism
