#include "asterism/reference_point.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "asterism/clustering.hpp"
#include "core/math.hpp"
#include "core/ranking.hpp"
#include "verify/places.hpp"

namespace asterism {
namespace {

/// Two matches may differ in turn and scale by about this share: 23°, or a factor of 1.5.
constexpr float proposal_factor_tolerance = 0.4f;
/// How many of a cluster's matches are tried as the one that the others must resemble.
constexpr std::size_t proposal_anchors = 8;

/// One view's matches, weightiest first, and the clusters of what they propose.
class ProposalClusters {
 public:
  ProposalClusters(Span<const Match> matches, const ReferencePointOptions& options, const Runtime& runtime)
      : matches_(best_by(std::vector<Match>(matches.begin(), matches.end()), options.max_matches,
                         [](const Match& match) { return match.weight; })),
        places_(matches_),
        mass_(options.mass),
        runtime_(runtime) {
    for (const Match& match : matches_) {
      factors_.push_back(complex_quotient(match.query.axis, match.view.axis));
      scales_.push_back(length(factors_.back()));
    }
  }

  /// The clusters that keep at least two matches, best first.
  std::vector<Consensus> confirmed(float threshold) {
    const std::vector<std::uint32_t> labels = cluster_points(proposals(), threshold, runtime_);
    // Each cluster as a list in order, which starts at its label and ends in 0.
    next_ = std::vector<std::uint32_t>(labels.size());
    for (auto i = std::uint32_t(labels.size()); i-- > 0;) {
      if (labels[i] != i) next_[i] = std::exchange(next_[labels[i]], i);
    }
    std::vector<Consensus> clusters;
    for (std::uint32_t first = 0; first < labels.size(); ++first) {
      if (labels[first] != first || next_[first] == 0) continue;
      Consensus cluster = consistent_part(first);
      if (cluster.matches.size() > 1) clusters.push_back(std::move(cluster));
    }
    return best_by(std::move(clusters), SIZE_MAX, [](const Consensus& cluster) { return cluster.score; });
  }

 private:
  std::vector<PointMass> proposals() const {
    const Point reference = reference_point_of(matches_);
    std::vector<PointMass> points(matches_.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
      const Point arm = complex_product(factors_[i], reference - matches_[i].view.centre);
      // The extra pixel keeps a feature that lies on the reference point from having no mass, or all of it.
      const float root = std::sqrt(length(arm) + 1);
      points[i] = {matches_[i].query.centre + arm, mass_ == ProposalMass::root ? root : 1 / root};
    }
    return points;
  }

  /// Proposals can meet by chance from any turn and scale; those of one object share both.
  Consensus consistent_part(std::uint32_t first) {
    Consensus best;
    std::uint32_t anchor = first;
    for (std::size_t tried = 0; tried < proposal_anchors && (tried == 0 || anchor != 0);
         ++tried, anchor = next_[anchor]) {
      places_.forget();
      members_.clear();
      float weight = 0;
      std::uint32_t i = first;
      do {
        const float allowed = math::square(proposal_factor_tolerance) * scales_[i] * scales_[anchor];
        if (squared_length(factors_[i] - factors_[anchor]) < allowed && places_.claim(i)) {
          members_.push_back(i);
          weight += matches_[i].weight;
        }
        i = next_[i];
      } while (i != 0);
      // Each further match makes chance less likely by a factor, so a cluster is worth more than its sum.
      const float score = weight * float(members_.size());
      if (members_.size() < 2 || !(score > best.score)) continue;
      best.score = score;
      best.matches.clear();
      for (const std::uint32_t member : members_) best.matches.push_back(matches_[member]);
    }
    return best;
  }

  std::vector<Match> matches_;
  PlaceClaims places_;
  ProposalMass mass_;
  const Runtime& runtime_;
  std::vector<Point> factors_;
  std::vector<float> scales_;
  std::vector<std::uint32_t> next_, members_;
};

}  // namespace

Point reference_point_of(Span<const Match> matches) {
  Point sum;
  for (const Match& match : matches) sum = sum + match.view.centre;
  return matches.empty() ? sum : sum * (1 / float(matches.size()));
}

Verdict verify_by_reference_point(Span<const Match> matches, float query_diagonal,
                                  const ReferencePointOptions& options, const Runtime& runtime) {
  Verdict verdict{0,
                  ProposalClusters(matches, options, runtime).confirmed(options.threshold * query_diagonal)};
  // A solid seen from a new side splits into a few clusters, which add up; many chance pairs must not.
  float squares = 0, votes = 0;
  for (const Consensus& cluster : verdict.placements) squares += math::square(cluster.score);
  for (const Match& match : matches) votes += match.weight;
  verdict.score = std::sqrt(squares) + options.vote_share * votes;
  verdict.placements.resize(std::min(verdict.placements.size(), options.max_placements));
  for (Consensus& cluster : verdict.placements)
    cluster.query_from_view = similarity_of_matches(cluster.matches);
  return verdict;
}

}  // namespace asterism
