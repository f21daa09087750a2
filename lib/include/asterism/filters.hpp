// Separable and steerable filters on planes of floats. All correlate, and repeat the edges outwards.
// g is a Gaussian that sums to 1, cut off at three sigmas; sigma is held between 0.5 and 8.
#pragma once

#include "asterism/plane.hpp"
#include "asterism/runtime.hpp"

namespace asterism {

/// Correlates with x^x_power · y^y_power · g(x, y). Powers are 0, 1 or 2.
Plane<float> gaussian_moment(const Plane<float>& plane, float sigma, int x_power, int y_power,
                             const Runtime& runtime = {});

/// Correlates with (2σ² - x² - y²) · g / σ², which answers to peaks (the patch-duplet paper, eq. 16).
Plane<float> gaussian_laplacian(const Plane<float>& plane, float sigma, const Runtime& runtime = {});

/// Correlates with (σ² - (x cos α + y sin α)²) · g / σ², which answers to ridges (eq. 1). Each pixel has
/// its own α, as a unit vector in two planes as large as `plane`.
Plane<float> steered_laplacian(const Plane<float>& plane, const Plane<float>& cosine,
                               const Plane<float>& sine, float sigma, const Runtime& runtime = {});

}  // namespace asterism
