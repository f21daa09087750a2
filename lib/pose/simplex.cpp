#include "pose/simplex.hpp"

#include <algorithm>
#include <vector>

#include "core/ranking.hpp"

namespace asterism {
namespace {

// Costs are squared degrees.
constexpr float pair_cost = 600;
constexpr float reach_cost = 0.1f;
constexpr float outside_cost = 2000;
constexpr float aside_cost = 8;
/// A triangle's least height over its longest side. The views of one ring never reach it.
constexpr float thinnest_triangle = 0.15f;

bool is_degenerate(const Simplex& simplex, Span<const Point> ways) {
  const Point first = ways[simplex.views[0]], a = ways[simplex.views[1]] - first;
  if (squared_length(a) < 1) return true;
  if (simplex.size == 2) return false;
  const Point b = ways[simplex.views[2]] - first;
  return std::fabs(cross(a, b)) < thinnest_triangle * std::max({dot(a, a), dot(b, b), dot(a - b, a - b)});
}

/// Its first term alone would choose the Delaunay triangle.
float cost_of_simplex(const Simplex& simplex, Span<const Point> ways) {
  const std::array<float, 3> shares = shares_of(simplex, ways, {});
  float cost = simplex.size == 2 ? pair_cost : 0;
  Point reached;
  for (std::size_t k = 0; k < simplex.size; ++k) {
    const Point way = ways[simplex.views[k]];
    cost +=
        (std::fabs(shares[k]) + reach_cost) * squared_length(way) + std::max(-shares[k], 0.f) * outside_cost;
    reached = reached + way * shares[k];
  }
  return cost + aside_cost * squared_length(reached);
}

}  // namespace

std::array<float, 3> shares_of(const Simplex& simplex, Span<const Point> ways, Point target) {
  const Point first = ways[simplex.views[0]], a = ways[simplex.views[1]] - first, p = target - first;
  if (simplex.size == 2) return {1 - dot(a, p) / dot(a, a), dot(a, p) / dot(a, a), 0};
  const Point b = ways[simplex.views[2]] - first;
  const float second = cross(p, b) / cross(a, b), third = cross(a, p) / cross(a, b);
  return {1 - second - third, second, third};
}

Simplex surrounding_views(Span<const Point> ways) {
  std::vector<float> nearness;
  for (const Point way : ways) nearness.push_back(farthest_neighbour - length(way));
  std::vector<std::uint32_t> near = rank_descending(nearness, 8);
  while (!near.empty() && !(nearness[near.back()] > 0)) near.pop_back();
  Simplex best;
  float lowest = 0;
  const auto consider = [&](const Simplex& simplex) {
    if (is_degenerate(simplex, ways)) return;
    const float cost = cost_of_simplex(simplex, ways);
    if (best.size != 0 && cost >= lowest) return;
    lowest = cost;
    best = simplex;
  };
  for (const std::uint32_t a : near) {
    for (const std::uint32_t b : near) {
      if (b <= a) continue;
      consider({{a, b}, 2});
      for (const std::uint32_t c : near) {
        if (c > b) consider({{a, b, c}, 3});
      }
    }
  }
  return best;
}

}  // namespace asterism
