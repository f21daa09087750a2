// The three verifiers that the reference-point paper compares. Each judges one view's matches, by
// their weights. Of matches at one place in the view or in the query, only the weightiest counts.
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
  float threshold = 0.06f;
  ProposalMass mass = ProposalMass::inverse_root;
  /// What a match is worth without a cluster. The paper has 0, which leaves views with no cluster unranked.
  float vote_share = 0.25f;
  /// Only this many of the weightiest matches take part, which bounds the time.
  std::size_t max_matches = 2000;
  /// The most copies to report.
  std::size_t max_placements = 4;
};

/// The mean of the matches' positions in the view (eq. 3).
Point reference_point_of(Span<const Match> matches);

/// Each match proposes where the reference point lies in the query, and the proposals are clustered. A
/// placement is two or more in one cluster, of like turn and scale, and scores their weight times their
/// number. The verdict's score is the root of the sum of the squares of those, plus the votes' share.
Verdict verify_by_reference_point(Span<const Match> matches, float query_diagonal,
                                  const ReferencePointOptions& options = {}, const Runtime& runtime = {});

}  // namespace asterism
