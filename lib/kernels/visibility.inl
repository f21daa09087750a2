ASTERISM_INLINE Floats cells_at(const float* layer) { return load<Floats>(layer); }

/// A NaN becomes `low`.
ASTERISM_INLINE Floats held_between(Floats value, Floats low, Floats high) {
  return lesser(greater(value, low), high);
}

struct CellPositions {
  Floats x, y;
};

ASTERISM_INLINE CellPositions cell_positions(int first, int width) {
  const Floats number = to_floats(lane_numbers() + first);
  const Floats y = to_floats(to_ints((number + 0.5f) / float(width)));
  return {number - y * float(width), y};
}

inline void sample_layer(PlaneView<std::uint8_t> plane, const Homography& plane_from_grid, float offset,
                         GridSize size, float* out) {
  const float* m = plane_from_grid.m.data();
  const int right = plane.width > 1 ? 1 : 0, down = plane.height > 1 ? 1 : 0;
  const Floats last_x = splat(float(plane.width - 1)), last_y = splat(float(plane.height - 1));
  for (int i = 0; i < size.cells; i += lanes) {
    const CellPositions cell = cell_positions(i, size.width);
    const Floats nearness = 1 / (cell.x * m[6] + cell.y * m[7] + m[8]);
    const Floats x = held_between((cell.x * m[0] + cell.y * m[1] + m[2]) * nearness, Floats{}, last_x);
    const Floats y = held_between((cell.x * m[3] + cell.y * m[4] + m[5]) * nearness, Floats{}, last_y);
    const Ints left = to_ints(lesser(x, last_x - float(right))),
               top = to_ints(lesser(y, last_y - float(down)));
    std::int32_t starts[lanes], uppers[lanes], lowers[lanes];
    store(starts, top * std::int32_t(plane.stride) + left);
    for (int lane = 0; lane < lanes; ++lane) {
      const std::uint8_t *upper = plane.data + starts[lane], *lower = upper + down * plane.stride;
      uppers[lane] = upper[0] | upper[right] << 8;
      lowers[lane] = lower[0] | lower[right] << 8;
    }
    const Floats across = x - to_floats(left);
    Floats rows[2];
    for (int k = 0; k < 2; ++k) {
      const auto pair = load<Ints>(k == 0 ? uppers : lowers);
      rows[k] = to_floats(pair & 255) + to_floats((pair >> 8) - (pair & 255)) * across;
    }
    store(out + i, rows[0] + (rows[1] - rows[0]) * (y - to_floats(top)) + offset);
  }
}

inline void depth_inside_sides(Span<const HalfPlane> sides, GridSize size, float* out) {
  for (int i = 0; i < size.cells; i += lanes) {
    const CellPositions cell = cell_positions(i, size.width);
    Floats depth = splat(1e6f);
    for (const HalfPlane& side : sides)
      depth = lesser(cell.x * side.normal.x + cell.y * side.normal.y + side.offset, depth);
    store(out + i, depth);
  }
}

inline void smooth_layer(float* layer, int levels, GridSize size, float* scratch) {
  for (int pass = 0; pass < 2 * levels; ++pass) {
    const int step = (pass % 2 == 0 ? 1 : size.width) << pass / 2;
    const float* from = pass % 2 == 0 ? layer : scratch;
    float* to = pass % 2 == 0 ? scratch : layer;
    for (int i = 0; i < size.cells; i += lanes) {
      store(to + i,
            (cells_at(from + i - step) + cells_at(from + i + step)) * 0.25f + cells_at(from + i) * 0.5f);
    }
  }
}

inline void layer_product(const float* a, const float* b, GridSize size, float* out) {
  for (int i = 0; i < size.cells; i += lanes) store(out + i, cells_at(a + i) * cells_at(b + i));
}

inline void add_scaled_layer(const float* a, float factor, float offset, GridSize size, float* out) {
  for (int i = 0; i < size.cells; i += lanes)
    store(out + i, cells_at(out + i) + (cells_at(a + i) * factor + offset));
}

inline void layer_quotient(const float* a, const float* b, float softening, GridSize size, float* out) {
  for (int i = 0; i < size.cells; i += lanes) store(out + i, cells_at(a + i) / (cells_at(b + i) + softening));
}

/// The squared difference in tolerances, with the share `glare` of the expected colour turned to white.
ASTERISM_INLINE Floats cell_surprise(const Comparison& comparison, int i, Floats glare) {
  Floats sum{};
  for (std::size_t c = 0; c < 3; ++c) {
    const Floats expected = cells_at(comparison.expected[c] + i);
    const Floats difference =
        cells_at(comparison.seen[c] + i) - expected - glare * ((c == 0 ? 255.f : 0.f) - expected);
    sum += difference * difference * cells_at(comparison.tolerance[c] + i);
  }
  return sum;
}

inline void cell_agreement(const Comparison& comparison, GridSize size, float* out) {
  for (int i = 0; i < size.cells; i += lanes) {
    const Floats doubt = 1 + cell_surprise(comparison, i, Floats{}) * 0.25f;
    store(out + i, cells_at(comparison.core + i) / (doubt * doubt));
  }
}

inline void cell_evidence(const Comparison& comparison, GridSize size, float* out) {
  for (int i = 0; i < size.cells; i += lanes) {
    const Floats plain = 4.8f - 1.3f * square_root(cell_surprise(comparison, i, Floats{}));
    // What a reflection could explain counts only a little against the object.
    const Floats luma = cells_at(comparison.expected[0] + i);
    const Floats glare = held_between(
        (cells_at(comparison.seen[0] + i) - luma) / greater(255 - luma, splat(20.f)), Floats{}, splat(1.f));
    const Floats reflected = -0.15f - 0.2f * square_root(cell_surprise(comparison, i, glare));
    store(out + i,
          held_between(greater(plain, reflected), splat(-1.8f), splat(1.2f)) * cells_at(comparison.core + i));
  }
}

inline void cell_boundary_costs(const ColourLayers& seen, const float* texture, int step, GridSize size,
                                float* out) {
  for (int i = 0; i < size.cells; i += lanes) {
    Floats edge = -4 * cells_at(texture + i);
    for (std::size_t c = 0; c < 3; ++c) {
      const Floats difference = cells_at(seen[c] + i + step) - cells_at(seen[c] + i);
      edge += difference * difference * (c == 0 ? 1.f : 3.f);
    }
    store(out + i, 0.75f + 5 / (1 + greater(edge, Floats{}) * (1.f / 300)));
  }
}

inline void relax_shares(const float* gains, const float* const* costs, GridSize size, float* const* flows,
                         float* ahead, float* shares) {
  const float *across_costs = costs[0], *down_costs = costs[1];
  float *across = flows[0], *down = flows[1];
  for (int i = 0; i < size.cells; i += lanes) {
    const Floats own = cells_at(ahead + i), across_cost = cells_at(across_costs + i),
                 down_cost = cells_at(down_costs + i);
    store(across + i,
          held_between(cells_at(across + i) + (cells_at(ahead + i + 1) - own), -across_cost, across_cost));
    store(down + i,
          held_between(cells_at(down + i) + (cells_at(ahead + i + size.width) - own), -down_cost, down_cost));
  }
  for (int i = 0; i < size.cells; i += lanes) {
    const Floats inflow = (cells_at(across + i) - cells_at(across + i - 1)) +
                          (cells_at(down + i) - cells_at(down + i - size.width));
    const Floats before = cells_at(shares + i);
    const Floats after = held_between(before + (inflow + cells_at(gains + i)) * 0.125f, Floats{}, splat(1.f));
    store(shares + i, after);
    store(ahead + i, after + after - before);
  }
}

inline constexpr VisibilityKernels visibility_table{
    sample_layer,   depth_inside_sides, smooth_layer,  layer_product,       add_scaled_layer,
    layer_quotient, cell_agreement,     cell_evidence, cell_boundary_costs, relax_shares};
