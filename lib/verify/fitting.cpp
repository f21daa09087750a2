#include "asterism/fitting.hpp"

#include "core/linear.hpp"

namespace asterism {
namespace {

float pair_weight(Span<const float> weights, std::size_t index) {
  return weights.empty() ? 1 : weights[index];
}

Correspondence centre_of_pairs(Span<const Correspondence> pairs, Span<const float> weights) {
  Correspondence sum;
  float total = 0;
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    const float weight = pair_weight(weights, i);
    sum = {sum.view + pairs[i].view * weight, sum.query + pairs[i].query * weight};
    total += weight;
  }
  return total > 0 ? Correspondence{sum.view * (1 / total), sum.query * (1 / total)} : sum;
}

}  // namespace

std::optional<Similarity> fit_similarity(Span<const Correspondence> pairs, Span<const float> weights) {
  const Correspondence centre = centre_of_pairs(pairs, weights);
  Point agreement;
  float spread = 0, total = 0;
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    const Point from = pairs[i].view - centre.view, to = pairs[i].query - centre.query;
    agreement = agreement + Point{dot(from, to), cross(from, to)} * pair_weight(weights, i);
    spread += squared_length(from) * pair_weight(weights, i);
    total += pair_weight(weights, i);
  }
  if (!(spread > 1e-4f * total) || !(squared_length(agreement) > 0)) return {};
  const Point factor = agreement * (1 / spread);
  return Similarity{factor, centre.query - complex_product(factor, centre.view)};
}

std::optional<Homography> fit_homography(Span<const Correspondence> pairs, Span<const float> weights,
                                         const Stiffness& stiffness) {
  const std::optional<Similarity> rigid = fit_similarity(pairs, weights);
  if (!rigid) return {};
  // Both sides move to where the best similarity is the identity, which conditions the equations and
  // makes the unknowns the distortions themselves.
  const Similarity view_from_unit{{stiffness.reach, 0}, centre_of_pairs(pairs, weights).view};
  const Similarity query_from_unit = *rigid * view_from_unit;
  const Similarity unit_from_view = view_from_unit.inverse(), unit_from_query = query_from_unit.inverse();

  LeastSquares system(8);  // Scale, turn, two shifts, two shears and two perspective terms.
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    const Point p = unit_from_view(pairs[i].view), q = unit_from_query(pairs[i].query);
    const float along_x[] = {p.x, -p.y, 1, 0, p.x, p.y, -p.x * q.x, -p.y * q.x};
    const float along_y[] = {p.y, p.x, 0, 1, -p.y, p.x, -p.x * q.y, -p.y * q.y};
    system.add(along_x, q.x, pair_weight(weights, i));
    system.add(along_y, q.y, pair_weight(weights, i));
  }
  for (std::size_t unknown = 4; unknown < 8; ++unknown) {
    system.pull(unknown, 0, unknown < 6 ? stiffness.shear : stiffness.perspective);
  }
  float h[8];
  if (!system.solve(h)) return {};
  const Homography unit({h[0] + h[4], h[5] - h[1], h[2], h[1] + h[5], h[0] - h[4], h[3], h[6], h[7], 1});
  return Homography(query_from_unit) * unit * Homography(unit_from_view);
}

}  // namespace asterism
