// Local orientation and star patterns (the patch-duplet paper, Algorithms 1 and 2).
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "asterism/geometry.hpp"
#include "asterism/image.hpp"
#include "asterism/plane.hpp"
#include "asterism/runtime.hpp"

namespace asterism {

struct OrientationOptions {
  /// Of the Gaussian derivatives, in pixels.
  float sigma = 1;
  /// The paper's a, from 0 to 1: the gradient's length is raised to this. Lower evens out contrast, and
  /// brings up noise.
  float exponent = 0.5f;
  /// Of the directional Laplacian that sharpens edges and removes smooth shading. 0 skips it.
  float inhibition_sigma = 2;
};

/// At each pixel, a vector across the edge there, as long as the edge is clear.
struct OrientationField {
  Plane<float> x, y;
};

/// Algorithm 1. Before its exponent and inhibition, the field is in grey levels for each pixel.
OrientationField local_orientation(PlaneView<std::uint8_t> grey, const OrientationOptions& options = {},
                                   const Runtime& runtime = {});

/// An RGB picture of the field as in the paper: hue for the double angle, and brightness for the length.
Image draw_orientation(const OrientationField& field);

/// What a Gaussian window around each pixel holds. `star` and `circle` are divided by the window's
/// variance, so that they compare between scales.
struct StarMeasures {
  Plane<float> star;    ///< Edges that point at the pixel (eq. 6).
  Plane<float> circle;  ///< Edges that run around it (eq. 7).
  Plane<float> simple;  ///< 1 where all edges are parallel or there are none, down to 0 (eq. 8).
};

StarMeasures measure_stars(const OrientationField& field, float sigma, const Runtime& runtime = {});

enum class StarInhibition {
  simple,             ///< Eq. 11: leaves out lines and edges.
  simple_and_circle,  ///< Eq. 12: more selective, and more easily upset by what is near.
};

struct StarOptions {
  /// Window of the detector, in pixels, up to 8. Larger finds fewer, steadier points.
  float sigma = 1.5f;
  /// A second window, whose response multiplies the first's. 0 uses one only.
  float second_sigma = 2.5f;
  StarInhibition inhibition = StarInhibition::simple;
  /// The least Laplacian of the response. Lower finds fainter points.
  float threshold = 0.01f;
  /// Moves each point to where its edges meet (eq. 15), and drops it if that is more than this many
  /// sigmas away. 0 leaves the points on their pixels.
  float max_shift = 2;
  std::size_t max_points = 2000;
};

/// The inhibited detector. With two windows it is the root of their product.
Plane<float> star_response(const OrientationField& field, const StarOptions& options = {},
                           const Runtime& runtime = {});

/// Algorithm 2. Corners and junctions: places where all edges point at one centre. Strongest first.
/// `mask`, if given, is as large as the field, and points where it is dark are left out.
std::vector<Point> detect_stars(const OrientationField& field, const StarOptions& options = {},
                                PlaneView<std::uint8_t> mask = {}, const Runtime& runtime = {});

}  // namespace asterism
