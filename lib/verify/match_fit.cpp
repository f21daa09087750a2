#include "verify/match_fit.hpp"

#include <algorithm>

#include "asterism/fitting.hpp"
#include "core/math.hpp"
#include "core/polygon.hpp"

namespace asterism {
namespace {

/// Both ends of each frame, so that even one match fixes a similarity.
std::optional<Homography> fit_to_frames(Span<const Match> matches, Span<const float> trust, float reach) {
  std::vector<Correspondence> pairs;
  std::vector<float> weights;
  // Axes are much less exact than centres, and among many matches they are not needed.
  const bool with_axes = matches.size() < 12;
  for (std::size_t i = 0; i < matches.size(); ++i) {
    const Frame &view = matches[i].view, &query = matches[i].query;
    pairs.push_back({view.centre, query.centre});
    weights.push_back(trust[i]);
    if (!with_axes) continue;
    pairs.insert(pairs.end(), {{view.centre + view.axis, query.centre + query.axis},
                               {view.centre - view.axis, query.centre - query.axis}});
    weights.insert(weights.end(), {0.3f * trust[i], 0.3f * trust[i]});
  }
  const float few = matches.size() < 8 ? 10.f : 1;
  return fit_homography(pairs, weights, {few * 0.03f, few * 0.1f, reach});
}

float view_reach(const View& view) { return 0.5f * std::sqrt(area_of(view.outline)); }

/// Half the side of a square as large as the view is in the query, but bounded.
float reach_in_query(const MatchFit& fit, const View& view) {
  return std::min(view_reach(view) * fit.query_from_view.around(fit.inliers[0].view.centre).scale(), 300.f);
}

bool refit_to_inliers(MatchFit& fit, const View& view) {
  const std::optional<Homography> next = fit_to_frames(fit.inliers, fit.trust, view_reach(view));
  if (!next || !is_plausible(*next, view)) return false;
  fit.query_from_view = *next;
  return true;
}

/// Keeps the former inliers if there are no new ones. Of successive matches that share a feature, one counts.
void gather_inliers(MatchFit& fit, Span<const Match> matches, float tolerance) {
  std::vector<Match> inliers;
  std::vector<float> trusts;
  for (const Match& match : matches) {
    const Point centre = fit.query_from_view(match.view.centre);
    const float miss = squared_length(centre - match.query.centre) / math::square(tolerance);
    if (!(miss < 1)) continue;
    const Point axis = fit.query_from_view(match.view.centre + match.view.axis) - centre;
    if (!(squared_length(axis - match.query.axis) < 0.2f * squared_length(axis))) continue;
    const float trust = (1 - miss) / (1 + 4.f * miss);
    if (!inliers.empty() && (inliers.back().query_feature == match.query_feature ||
                             inliers.back().view_feature == match.view_feature)) {
      if (inliers.back().weight * trusts.back() >= match.weight * trust) continue;
      inliers.pop_back();
      trusts.pop_back();
    }
    inliers.push_back(match);
    trusts.push_back(trust);
  }
  if (inliers.empty()) return;
  fit.inliers = std::move(inliers);
  fit.trust = std::move(trusts);
}

}  // namespace

bool is_plausible(const Homography& query_from_view, const View& view) {
  const Box box = bounds_of(view.outline);
  const Point centre{(box.left + box.right) / 2, (box.top + box.bottom) / 2};
  const float middle = query_from_view.depth(centre);
  for (const Point corner : view.outline) {
    if (!(query_from_view.depth(corner) > 0.25f * middle && middle > 0)) return false;
  }
  const float area = area_of(transformed(view.outline, query_from_view));
  const Point origin = query_from_view(centre);
  const float reach = 0.1f * (box.right - box.left);
  const Point across = query_from_view(centre + Point{reach, 0}) - origin,
              down = query_from_view(centre + Point{0, reach}) - origin;
  // 0.28 is a squeeze to a third, as from a tilt of 72°.
  return area > 200 && area < 1e9f &&
         cross(across, down) > 0.28f * (squared_length(across) + squared_length(down));
}

std::optional<MatchFit> fit_matches(const Consensus& consensus, Span<const Match> matches, const View& view) {
  if (consensus.matches.empty()) return {};
  MatchFit fit{consensus.query_from_view, consensus.matches,
               std::vector<float>(consensus.matches.size(), 1.f)};
  // The tolerance is a share of the object's size, and shrinks as the fit settles.
  for (const float share : {0.16f, 0.1f, 0.06f}) {
    if (!refit_to_inliers(fit, view) || fit.inliers.size() < 3) break;
    gather_inliers(fit, matches, 2 + share * reach_in_query(fit, view));
  }
  if (!is_plausible(fit.query_from_view, view)) return {};
  return fit;
}

}  // namespace asterism
