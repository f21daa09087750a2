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
                                         const Stiffness& stiffness, Span<const Point> slides) {
  const std::optional<Similarity> rigid = fit_similarity(pairs, weights);
  if (!rigid) return {};
  // Both sides move to where the best similarity is the identity, which conditions the equations and
  // makes the unknowns the distortions themselves.
  const Similarity view_from_unit{{stiffness.reach, 0}, centre_of_pairs(pairs, weights).view};
  const Similarity query_from_unit = *rigid * view_from_unit;
  const Similarity unit_from_view = view_from_unit.inverse(), unit_from_query = query_from_unit.inverse();
  const Point unturn = unit_from_query.factor * (1 / unit_from_query.scale());

  LeastSquares system(8);  // Scale, turn, two shifts, two shears and two perspective terms.
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    const Point p = unit_from_view(pairs[i].view), q = unit_from_query(pairs[i].query);
    const auto add_along = [&](Point d, float weight) {
      const float mirrored[] = {d.x * p.x - d.y * p.y, d.x * p.y + d.y * p.x}, reached = dot(d, q);
      const std::array terms{dot(p, d),   cross(p, d),    d.x,           d.y, mirrored[0],
                             mirrored[1], -p.x * reached, -p.y * reached};
      system.add(terms, reached, weight);
    };
    const float slide = slides.empty() ? 0 : length(slides[i]);
    const Point along = slide > 1e-3f ? complex_product(slides[i], unturn) * (1 / slide) : Point{1, 0};
    add_along(along, pair_weight(weights, i) * (1 - slide));
    add_along({-along.y, along.x}, pair_weight(weights, i));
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
