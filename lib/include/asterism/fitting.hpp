// Least-squares transforms from an enrolled view to a query.
#pragma once

#include <optional>

#include "asterism/geometry.hpp"
#include "asterism/span.hpp"

namespace asterism {

/// None if the view points all coincide. `weights` is empty, or has one for each pair.
std::optional<Similarity> fit_similarity(Span<const Correspondence> pairs, Span<const float> weights = {});

/// How firmly a fit is held to a similarity, so that few or bunched points give a sane answer. Each is
/// the square of: a point's expected error, divided by how far the distortion is expected to move a point
/// `reach` from the centre. 0 leaves the fit free, and a huge value forbids the distortion.
struct Stiffness {
  float shear = 0, perspective = 0;
  float reach = 1;  ///< In view pixels.
};

/// None if the pairs do not fix one. `slides` is empty, or has for each pair the direction in the query along
/// which its point is unsure, as on an edge: a unit vector if wholly unknown, and null if not at all.
std::optional<Homography> fit_homography(Span<const Correspondence> pairs, Span<const float> weights = {},
                                         const Stiffness& stiffness = {}, Span<const Point> slides = {});

}  // namespace asterism
