/// Two neighbouring pixels, which compilers fetch in one load.
ASTERISM_INLINE std::int32_t pixel_pair(const std::uint16_t* pixels) {
  return static_cast<std::int32_t>(pixels[0] | std::uint32_t{pixels[1]} << 16);
}

ASTERISM_INLINE Floats blend_pair(Ints pair, Floats fraction) {
  const Ints left = pair & 0xFFFF;
  return to_floats(left) + to_floats((pair >> 16) - left) * fraction;
}

inline void sample_patches(const PatchGrid* grids, int side, float* patches) {
  float fields[8][lanes];
  std::int32_t strides[lanes];
  for (int lane = 0; lane < lanes; ++lane) {
    const PatchGrid& grid = grids[lane];
    const float values[8] = {grid.centre.x,
                             grid.centre.y,
                             grid.step.x,
                             grid.step.y,
                             float(grid.plane.width - 1),
                             float(grid.plane.height - 1),
                             grid.row_step.x,
                             grid.row_step.y};
    for (int field = 0; field < 8; ++field) fields[field][lane] = values[field];
    strides[lane] = static_cast<std::int32_t>(grid.plane.stride);
  }
  const auto step_x = load<Floats>(fields[2]), step_y = load<Floats>(fields[3]);
  const auto last_x = load<Floats>(fields[4]), last_y = load<Floats>(fields[5]);
  const float half = 0.5f * float(side - 1);

  // Plain loads beat gather instructions, so a run of samples goes in three passes.
  constexpr int run = 16;
  alignas(64) std::int32_t uppers[run][lanes], lowers[run][lanes];
  Floats fractions_x[run], fractions_y[run];
  for (int row = 0; row < side; ++row) {
    const Floats row_x = load<Floats>(fields[0]) + load<Floats>(fields[6]) * (float(row) - half);
    const Floats row_y = load<Floats>(fields[1]) + load<Floats>(fields[7]) * (float(row) - half);
    for (int first = 0; first < side; first += run) {
      const int count = lesser(run, side - first);
      for (int i = 0; i < count; ++i) {
        const Floats x = lesser(greater(row_x + step_x * (float(first + i) - half), Floats{}), last_x);
        const Floats y = lesser(greater(row_y + step_y * (float(first + i) - half), Floats{}), last_y);
        const Ints left = to_ints(lesser(x, last_x - 1)), top = to_ints(lesser(y, last_y - 1));
        fractions_x[i] = x - to_floats(left);
        fractions_y[i] = y - to_floats(top);
        store(uppers[i], top * load<Ints>(strides) + left);
      }
      for (int lane = 0; lane < lanes; ++lane) {
        const std::uint16_t *upper = grids[lane].plane.data, *lower = upper + strides[lane];
        for (int i = 0; i < count; ++i) {
          const std::ptrdiff_t offset = uppers[i][lane];
          uppers[i][lane] = pixel_pair(upper + offset);
          lowers[i][lane] = pixel_pair(lower + offset);
        }
      }
      for (int i = 0; i < count; ++i) {
        const Floats upper = blend_pair(load<Ints>(uppers[i]), fractions_x[i]);
        const Floats lower = blend_pair(load<Ints>(lowers[i]), fractions_x[i]);
        set_lane_value(patches, row * side + first + i, upper + (lower - upper) * fractions_y[i]);
      }
    }
  }
}

inline void direction_harmonics(const float* patches, const float* window, float* harmonics) {
  constexpr int side = orientation_patch_side;
  Floats sums[1 + 2 * orientation_harmonics] = {};
  for (int y = 0; y < side - 1; ++y) {
    for (int x = 0; x < side - 1; ++x) {
      const float weight = *window++;
      if (weight == 0) continue;
      const LaneGradient gradient = block_gradient(patches, y * side + x, side);
      const Floats magnitude = square_root(gradient.x * gradient.x + gradient.y * gradient.y) + 1e-6f;
      // Chebyshev's recurrence gives each harmonic from the two before.
      const Floats twice_cosine = 2 * gradient.x / magnitude;
      Floats older_cos = magnitude * weight, older_sin{}, cos = gradient.x * weight,
             sin = gradient.y * weight;
      sums[0] += older_cos;
      for (int k = 1; k < 2 * orientation_harmonics; k += 2) {
        sums[k] += cos;
        sums[k + 1] += sin;
        const Floats next_cos = twice_cosine * cos - older_cos, next_sin = twice_cosine * sin - older_sin;
        older_cos = cos;
        older_sin = sin;
        cos = next_cos;
        sin = next_sin;
      }
    }
  }
  std::memcpy(harmonics, sums, sizeof sums);
}

/// A cell's share of the five gradients that it reaches along one axis, times Lowe's Gaussian window.
inline constexpr float cell_shares[4][5] = {{0.1854f, 0.4380f, 0.7548f, 0.5624f, 0.3056f},
                                            {0.2812f, 0.6112f, 0.9692f, 0.6644f, 0.3322f},
                                            {0.3322f, 0.6644f, 0.9692f, 0.6112f, 0.2812f},
                                            {0.3056f, 0.5624f, 0.7548f, 0.4380f, 0.1854f}};

inline void gradient_histograms(const float* patches, float* histograms) {
  constexpr int side = sift_patch_side;
  std::memset(histograms, 0, 128 * sizeof(Floats));
  for (int y = 0; y < side - 1; ++y) {
    Floats cells[4][8] = {};
    ASTERISM_UNROLL
    for (int x = 0; x < side - 1; ++x) {
      // A gradient is split between the axis and the diagonal on either side of it, which needs no angle.
      const auto [gx, gy] = block_gradient(patches, y * side + x, side);
      const Floats ax = absolute(gx), ay = absolute(gy), dx = gx * 1.4142135f, dy = gy * 1.4142135f;
      const Floats parts[8] = {gx - ay,  lesser(dx, dy),   gy - ax,  lesser(-dx, dy),
                               -gx - ay, lesser(-dx, -dy), -gy - ax, lesser(dx, -dy)};
      for (int cell = 0; cell < 4; ++cell) {
        if (x < 3 * cell || x > 3 * cell + 4) continue;
        for (int bin = 0; bin < 8; ++bin)
          cells[cell][bin] += greater(parts[bin], Floats{}) * cell_shares[cell][x - 3 * cell];
      }
    }
    for (int row = 0; row < 4; ++row) {
      if (y < 3 * row || y > 3 * row + 4) continue;
      const float share = cell_shares[row][y - 3 * row];
      for (int i = 0; i < 32; ++i) {
        set_lane_value(histograms, 32 * row + i,
                       lane_value(histograms, 32 * row + i) + cells[i / 8][i % 8] * share);
      }
    }
  }
}

inline void normalise_lanes(float* values, int count, float cap, float length) {
  Floats energy{}, capped_energy = splat(1e-12f);
  for (int i = 0; i < count; ++i) energy += lane_value(values, i) * lane_value(values, i);
  const Floats limit = square_root(energy) * cap;
  for (int i = 0; i < count; ++i) {
    const Floats value = lesser(lane_value(values, i), limit);
    capped_energy += value * value;
  }
  const Floats factor = length / square_root(capped_energy);
  for (int i = 0; i < count; ++i) set_lane_value(values, i, lesser(lane_value(values, i), limit) * factor);
}

inline void root_lanes(float* values, int count) {
  for (int i = 0; i < count; ++i) set_lane_value(values, i, square_root(lane_value(values, i)));
}

inline void multiply_lanes(const float* inputs, int input_count, const float* matrix, int output_count,
                           float* outputs) {
  for (std::ptrdiff_t first = 0; first < output_count; first += 4) {
    Floats sums[4] = {};
    for (int i = 0; i < input_count; ++i) {
      for (int k = 0; k < 4; ++k) sums[k] += lane_value(inputs, i) * matrix[(first + k) * input_count + i];
    }
    for (int k = 0; k < 4; ++k) set_lane_value(outputs, first + k, sums[k]);
  }
}

inline void lanes_to_bytes(const float* values, int count, float offset, int frames, std::size_t stride,
                           std::uint8_t* bytes) {
  // Four values travel in one lane, which quarters the transposing.
  for (int first = 0; first < count; first += 4) {
    Ints low{}, high{};
    for (int k = 0; k < 4; ++k) {
      const Ints byte =
          to_ints(lesser(greater(lane_value(values, first + k) + (offset + 0.5f), Floats{}), splat(255.f)));
      (k < 2 ? low : high) |= byte << (k % 2 * 8);
    }
    std::uint32_t lows[lanes], highs[lanes];
    store(lows, low);
    store(highs, high);
    for (int lane = 0; lane < frames; ++lane) {
      const std::uint32_t four = lows[lane] | highs[lane] << 16;
      for (int k = 0; k < 4; ++k)
        bytes[lane * stride + first + k] = static_cast<std::uint8_t>(four >> (8 * k));
    }
  }
}

inline constexpr PatchKernels patches_table{
    lanes,           sample_patches, direction_harmonics, gradient_histograms,
    normalise_lanes, root_lanes,     multiply_lanes,      lanes_to_bytes};
