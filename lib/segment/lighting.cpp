#include "segment/lighting.hpp"

#include <algorithm>
#include <cmath>

#include "core/linear.hpp"
#include "core/math.hpp"

namespace asterism {
namespace {

struct ColourSample {
  std::array<float, 4> expected;  ///< Ends in 1.
  std::array<float, 3> seen;
  float trust, weight;
};

using ColourMap = std::array<std::array<float, 4>, 3>;

std::vector<ColourSample> colour_samples(const Overlay& overlay, int cells) {
  constexpr std::size_t wanted = 200;
  std::vector<int> core;
  for (int i = 0; i < cells; ++i) {
    if (overlay.core[i] > 0) core.push_back(i);
  }
  std::vector<ColourSample> samples;
  for (std::size_t k = 0; k < std::min(wanted, core.size()); ++k) {
    // Steps of the golden ratio fall in no column of the grid more than another.
    const int i = core[core.size() <= wanted ? k : (k * 40503 % 65536) * core.size() / 65536];
    const float trust = 1 + 40 * overlay.matches[i];
    samples.push_back({{overlay.expected[0][i], overlay.expected[1][i], overlay.expected[2][i], 1},
                       {overlay.seen[0][i], overlay.seen[1][i], overlay.seen[2][i]},
                       trust,
                       trust});
  }
  return samples;
}

void fit_colour_map(Span<const ColourSample> samples, ColourMap& map) {
  for (std::size_t c = 0; c < 3; ++c) {
    LeastSquares fit(4);
    float total = 0;
    for (const ColourSample& sample : samples) {
      fit.add(sample.expected, sample.seen[c], sample.weight);
      total += sample.weight;
    }
    // Held towards no change, for an object of one colour says nothing about the others.
    for (std::size_t k = 0; k < 3; ++k) fit.pull(k, k == c ? 1.f : 0.f, total * (k == 0 ? 15.f : 5.f));
    if (std::array<float, 4> row{}; fit.solve(row.data())) map[c] = row;
  }
}

float colour_error(const ColourSample& sample, const ColourMap& map, std::size_t c) {
  float error = sample.seen[c];
  for (std::size_t k = 0; k < 4; ++k) error -= map[c][k] * sample.expected[k];
  return error;
}

}  // namespace

std::array<float, 3> match_lighting(Overlay& overlay, const MaskGrid& grid) {
  std::vector<ColourSample> samples = colour_samples(overlay, grid.size().cells);
  if (samples.size() < 8) return {};
  ColourMap map{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};
  std::vector<float> errors(samples.size());
  for (int round = 0; round < 4; ++round) {
    fit_colour_map(samples, map);
    for (std::size_t i = 0; i < samples.size(); ++i) {
      errors[i] = 0;
      for (std::size_t c = 0; c < 3; ++c)
        errors[i] += math::square(colour_error(samples[i], map, c)) * (c == 0 ? 1.f : 3.f);
    }
    const float scale = median_of(errors) + 10;
    for (std::size_t i = 0; i < samples.size(); ++i)
      samples[i].weight = samples[i].trust / math::square(1 + errors[i] / scale);
  }

  std::array<float, 3> typical{};
  Colours lit{{grid.layer(), grid.layer(), grid.layer()}};
  for (std::size_t c = 0; c < 3; ++c) {
    for (std::size_t i = 0; i < samples.size(); ++i) errors[i] = std::fabs(colour_error(samples[i], map, c));
    typical[c] = median_of(errors);
    for (std::size_t k = 0; k < 3; ++k)
      grid.kernels().add_scaled(overlay.expected[k], map[c][k], k == 0 ? map[c][3] : 0, grid.size(), lit[c]);
  }
  // In place, since the caller may hold the layers' addresses.
  for (std::size_t c = 0; c < 3; ++c) std::copy_n(&lit[c][0], grid.size().cells, &overlay.expected[c][0]);
  return typical;
}

}  // namespace asterism
