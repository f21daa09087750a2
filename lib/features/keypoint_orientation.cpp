// Lowe smooths a histogram of gradient directions. A smooth circular density is a few Fourier terms, and
// summing those needs no angles and no scattered additions.
#include <algorithm>

#include "asterism/dog.hpp"
#include "core/math.hpp"
#include "core/parallel.hpp"
#include "features/patch_batch.hpp"

namespace asterism {
namespace {

constexpr int direction_bins = 36;
constexpr int harmonic_values = 1 + 2 * kernels::orientation_harmonics;
constexpr float sigmas_a_sample = 0.8f, window_sigmas = 1.5f;
constexpr float direction_smoothing = 0.2f;  // Radians.
constexpr float rival_peak = 0.8f;

std::vector<float> orientation_window() {
  constexpr int side = kernels::orientation_patch_side - 1;
  std::vector<float> window;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const float squared = squared_length(Point{float(2 * x + 1 - side), float(2 * y + 1 - side)} * 0.5f);
      const bool inside = 4 * squared <= side * side;
      window.push_back(inside ? math::exp(-0.5f * squared * math::square(sigmas_a_sample / window_sigmas))
                              : 0);
    }
  }
  return window;
}

/// Turns harmonics into the density at each bin.
std::vector<float> density_matrix() {
  std::vector<float> matrix;
  for (int bin = 0; bin < direction_bins; ++bin) {
    matrix.push_back(0.5f);
    for (int k = 1; k <= kernels::orientation_harmonics; ++k) {
      const Point wave = math::direction(2 * math::pi * float(k * bin % direction_bins) / direction_bins) *
                         math::exp(-0.5f * math::square(float(k) * direction_smoothing));
      matrix.insert(matrix.end(), {wave.x, wave.y});
    }
  }
  return matrix;
}

void add_peak_frames(const float* densities, std::size_t stride, const Frame& upright,
                     std::vector<Frame>& frames) {
  float ring[direction_bins + 2], highest = 0;
  for (std::size_t bin = 0; bin < direction_bins; ++bin) {
    ring[bin + 1] = densities[bin * stride];
    highest = std::max(highest, ring[bin + 1]);
  }
  ring[0] = ring[direction_bins];
  ring[direction_bins + 1] = ring[1];
  for (int bin = 0; bin < direction_bins; ++bin) {
    const float before = ring[bin], here = ring[bin + 1], after = ring[bin + 2];
    if (here < rival_peak * highest || here <= before || here < after) continue;
    const float peak = float(bin) + 0.5f * (before - after) / ((before - here) + (after - here));
    frames.push_back(
        {upright.centre, math::direction(peak * (2 * math::pi / direction_bins)) * upright.axis.x});
  }
}

}  // namespace

std::vector<Frame> orient_keypoints(const ScaleSpace& space, const std::vector<Keypoint>& keypoints,
                                    const Runtime& runtime) {
  std::vector<Frame> upright;
  upright.reserve(keypoints.size());
  for (const Keypoint& keypoint : keypoints)
    upright.push_back({keypoint.position, {axis_per_sigma * keypoint.sigma, 0}});
  const std::vector<float> window = orientation_window(), matrix = density_matrix();

  return parallel_collect<Frame>(
      runtime, upright.size(), 64, [&](std::size_t first, std::size_t end, std::vector<Frame>& frames) {
        PatchBatch batch(
            {kernels::orientation_patch_side, sigmas_a_sample / axis_per_sigma, 1 / axis_per_sigma},
            runtime.simd);
        Plane<float> harmonics = batch.make_values(harmonic_values),
                     densities = batch.make_values(direction_bins);
        for (; first < end; first += batch.lanes()) {
          const int count = batch.sample(space, upright, first, end);
          batch.kernels().direction_harmonics(batch.patches(), window.data(), harmonics.row(0));
          batch.kernels().multiply(harmonics.row(0), harmonic_values, matrix.data(), direction_bins,
                                   densities.row(0));
          for (int lane = 0; lane < count; ++lane) {
            add_peak_frames(densities.row(0) + lane, batch.lanes(), upright[first + std::size_t(lane)],
                            frames);
          }
        }
      });
}

}  // namespace asterism
