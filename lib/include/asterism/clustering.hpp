// Average-link clustering by chains of reciprocal nearest neighbours (the reference-point paper, Fig. 4).
#pragma once

#include <cstdint>
#include <vector>

#include "asterism/geometry.hpp"
#include "asterism/runtime.hpp"
#include "asterism/span.hpp"

namespace asterism {

struct PointMass {
  Point position;
  float mass = 1;  ///< Positive.
};

/// Joins the two closest clusters while the root mean square distance between their points, weighted by
/// mass, is under `threshold`. Returns for each point the index of the first point in its cluster.
/// Takes time in the square of the number of points.
std::vector<std::uint32_t> cluster_points(Span<const PointMass> points, float threshold,
                                          const Runtime& runtime = {});

}  // namespace asterism
