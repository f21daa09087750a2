// The three verifiers that the reference-point paper compares. Each judges one view's matches. Scores are
// sums of the matches' weights, so with weights of 1 they are the paper's counts.
#pragma once

#include <cstddef>

#include "asterism/features.hpp"
#include "asterism/runtime.hpp"
#include "asterism/span.hpp"

namespace asterism {

/// Plain voting, which ignores geometry. The placements come from the hypothesis test, and do not affect
/// the score.
Verdict verify_by_vote(Span<const Match> matches, const Runtime& runtime = {});

struct WgcOptions {
  /// Bins in a full turn, from 1 to 360, and in a doubling of scale, from 1 to 32. More are stricter.
  /// A histogram's peak is the heaviest run of three bins.
  int turn_bins = 24, bins_per_octave = 4;
};

/// Weak geometric consistency (eq. 5): the lower of the peaks in the histograms of turn and of scale.
/// The placements come from the hypothesis test, and do not affect the score.
Verdict verify_by_wgc(Span<const Match> matches, const WgcOptions& options = {}, const Runtime& runtime = {});

/// A proposal's mass in the clustering, from its distance t to the feature that made it.
enum class ProposalMass {
  inverse_root,  ///< 1 / √t, which trusts the near features more, as the paper's text argues.
  root,          ///< √t, as eq. 4 is printed.
};

struct ReferencePointOptions {
  /// Proposals cluster within this share of the query's diagonal. Larger forgives more change of
  /// viewpoint, and lets more agree by chance.
  float threshold = 0.03f;
  ProposalMass mass = ProposalMass::inverse_root;
  /// Only this many of the weightiest matches take part, which bounds the time.
  std::size_t max_matches = 2000;
  /// The most copies to report.
  std::size_t max_placements = 4;
};

/// Where each match puts the view's reference point (eq. 3) in the query.
std::vector<Point> propose_reference_points(Span<const Match> matches);

/// Clusters the proposals. A cluster counts if it has two matches at different places in both pictures.
Verdict verify_by_reference_point(Span<const Match> matches, float query_diagonal,
                                  const ReferencePointOptions& options = {}, const Runtime& runtime = {});

}  // namespace asterism
