// What the blocks of an aligned view say about whether it is really there.
#pragma once

#include "verify/block_survey.hpp"

namespace asterism {

/// Sums up one level of blocks.
struct BlockSummary {
  /// The mean score of the blocks that have edges; of those with more than one straight edge; and, above
  /// what chance gives, of those on the mask's edge.
  float likeness = 0, detail = 0, rim = 0;
  /// How far the blocks' scores exceed what chance gives for patterns as simple as theirs, in all.
  float surprise = 0;
};

BlockSummary summarise_blocks(Span<const Block> blocks, int stride);

struct ColourSummary {
  /// How alike the colours' layouts are, from -1 to 1. A tinted light does not change it.
  float pattern = 0;
  /// How alike the colours themselves are, from -1 to 1, and their mean distance.
  float hue = 0, distance = 0;
};

/// Where either side has no colour, gives what a doubtful pair of colour photos would.
ColourSummary summarise_colours(Span<const Block> blocks, const Appearance& view, float view_sample,
                                const Appearance& query);

/// The detailed blocks, split into those among the features' matches and those away from them.
struct Confinement {
  float share = 0;                ///< Of the former.
  float inside = 0, outside = 0;  ///< Their mean scores.
};

/// `matched` are the matches' places in the thumbnail.
Confinement measure_confinement(Span<const Block> blocks, Span<const Point> matched);

/// What the features said before the direct test.
struct FeatureEvidence {
  float support = 0;  ///< Of the matches: what they add to the blocks' surprise.
  float prior = 1;    ///< How much likelier the gist makes the view.
};

struct Judgement {
  /// That the view is really there.
  float log_odds = 0;
  /// To choose among views and lookalikes at one place.
  float merit = 0;
};

/// `levels` run from coarse to fine.
Judgement judge_evidence(Span<const BlockSummary> levels, const ColourSummary& colours,
                         const Confinement& confinement, const FeatureEvidence& features);

}  // namespace asterism
