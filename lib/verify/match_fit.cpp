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
    weights.insert(weights.end(), 2, 0.3f * trust[i]);
  }
  const float few = matches.size() < 8 ? 10.f : 1;
  return fit_homography(pairs, weights, {few * 0.03f, few * 0.1f, reach});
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
  const float reach = 0.5f * std::sqrt(area_of(view.outline));
  MatchFit fit{consensus.query_from_view, consensus.matches, 0};
  std::vector<float> trust(fit.inliers.size(), 1.f);
  std::vector<Match> near;
  // The tolerance is a share of the object's size, and shrinks as the fit settles.
  for (const float share : {0.16f, 0.1f, 0.06f, 0.05f}) {
    const std::optional<Homography> next = fit_to_frames(fit.inliers, trust, reach);
    if (!next || !is_plausible(*next, view)) break;
    fit.query_from_view = *next;
    if (fit.inliers.size() < 3) break;
    const float tolerance =
        2 + share * 1.f * std::min(reach * next->around(fit.inliers[0].view.centre).scale(), 300.f);
    near.clear();
    trust.clear();
    for (const Match& match : matches) {
      const float miss =
          squared_length((*next)(match.view.centre) - match.query.centre) / math::square(tolerance);
      if (!(miss < 1) || (!near.empty() && near.back().query_feature == match.query_feature)) continue;
      const Point axis = (*next)(match.view.centre + match.view.axis) - (*next)(match.view.centre);
      if (!(squared_length(axis - match.query.axis) < 0.25f * squared_length(axis))) continue;
      near.push_back(match);
      trust.push_back(1 / (1 + 6 * miss));
    }
    if (near.empty()) break;
    fit.inliers.swap(near);
  }
  if (fit.inliers.empty() || !is_plausible(fit.query_from_view, view)) return {};
  return fit;
}

}  // namespace asterism
