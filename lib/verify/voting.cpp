// The two baselines of the reference-point paper.
#include <algorithm>
#include <cmath>

#include "asterism/hypothesis.hpp"
#include "asterism/reference_point.hpp"
#include "core/math.hpp"
#include "core/ranking.hpp"
#include "verify/places.hpp"

namespace asterism {
namespace {

/// Scales beyond 2 to this power, either way, fall in the end bins.
constexpr int wgc_octaves = 6;

/// The heaviest run of three bins. Turns wrap around.
float histogram_peak(const std::vector<float>& bins, bool wraps) {
  const std::size_t size = bins.size();
  float peak = 0;
  for (std::size_t first = 0; first < (wraps ? size : size - 2); ++first) {
    float sum = 0;
    for (std::size_t k = 0; k < std::min<std::size_t>(3, size); ++k) sum += bins[(first + k) % size];
    peak = std::max(peak, sum);
  }
  return peak;
}

/// Otherwise a row of like windows, all matching one, would outvote the truth.
std::vector<Match> independent_matches(Span<const Match> matches) {
  std::vector<float> weights;
  for (const Match& match : matches) weights.push_back(match.weight);
  PlaceClaims places(matches);
  std::vector<Match> independent;
  for (const std::uint32_t i : rank_descending(weights)) {
    if (places.claim(i)) independent.push_back(matches[i]);
  }
  return independent;
}

Verdict with_placements(float score, Span<const Match> matches, const Runtime& runtime) {
  return {score, verify_by_hypothesis(matches, {}, runtime).placements};
}

}  // namespace

Verdict verify_by_vote(Span<const Match> matches, const Runtime& runtime) {
  float votes = 0;
  for (const Match& match : independent_matches(matches)) votes += match.weight;
  return with_placements(votes, matches, runtime);
}

Verdict verify_by_wgc(Span<const Match> matches, const WgcOptions& options, const Runtime& runtime) {
  const int turn_bins = std::clamp(options.turn_bins, 1, 360);
  const int per_octave = std::clamp(options.bins_per_octave, 1, 32), reach = wgc_octaves * per_octave;
  std::vector<float> turns(std::size_t(turn_bins), 0.f), scales(std::size_t(2 * reach) + 1, 0.f);
  for (const Match& match : independent_matches(matches)) {
    const Point factor = complex_quotient(match.query.axis, match.view.axis);
    const float area = squared_length(factor);
    if (!(area > 0 && std::isfinite(area))) continue;
    const int turn = math::round_to_int((math::angle_of(factor) / (2 * math::pi) + 1) * float(turn_bins));
    const int scale = math::round_to_int(math::log(area) / math::log(4) * float(per_octave));
    turns[std::size_t(turn % turn_bins)] += match.weight;
    scales[std::size_t(std::clamp(scale + reach, 0, 2 * reach))] += match.weight;
  }
  return with_placements(std::min(histogram_peak(turns, true), histogram_peak(scales, false)), matches,
                         runtime);
}

}  // namespace asterism
