// Gradients are squashed to at most unit length, so that contrast does not matter. Each is used twice:
// as it is, and with its angle doubled, which still agrees where an object's outline lies against a
// background that is darker in one photo and lighter in the other.

inline constexpr int block_area = block_side * block_side, search_side = search_patch_side - 1;
inline constexpr int block_shifts = 2 * block_reach + 1;
inline constexpr float gradient_per_grey = 256, edge_unit = 1024;

/// Two values to a lane, for add_pair_products.
struct EdgeField {
  float *plain, *doubled;

  /// Returns the energy stored.
  ASTERISM_INLINE Floats set(int index, LaneGradient edge, LaneGradient twice) const {
    store(plain + index * lanes,
          to_ints(edge.x * edge_unit) * 65536 + (to_ints(edge.y * edge_unit) & 0xFFFF));
    store(doubled + index * lanes,
          to_ints(twice.x * edge_unit) * 65536 + (to_ints(twice.y * edge_unit) & 0xFFFF));
    return edge.x * edge.x + edge.y * edge.y + twice.x * twice.x + twice.y * twice.y;
  }
};

ASTERISM_INLINE Floats energy_of(LaneGradient g) { return g.x * g.x + g.y * g.y; }

ASTERISM_INLINE LaneGradient squashed(LaneGradient g, Floats softness, Floats gain) {
  const Floats factor = gain / square_root(energy_of(g) + softness);
  return {g.x * factor, g.y * factor};
}

ASTERISM_INLINE LaneGradient with_doubled_angle(LaneGradient g) {
  return {g.x * g.x - g.y * g.y, 2 * g.x * g.y};
}

/// Gradients well below the patch's own count for little, and so do those of noise.
ASTERISM_INLINE Floats softness_for(Floats mean_energy) {
  const float noise = 1.f * gradient_per_grey;
  return mean_energy * 0.5f + noise * noise;
}

struct ViewBlock {
  Floats energy, edges, inside, contrast;
  LaneGradient direction;
};

ASTERISM_INLINE ViewBlock describe_view_block(const float* views, const float* masks, float* insides,
                                              const EdgeField& field) {
  constexpr float full = 255 * 128;
  ViewBlock block{};
  for (int i = 0; i < block_area; ++i) {
    const int at = i + i / block_side;
    Floats inside = splat(1.f);
    if (masks != nullptr) {
      const Floats cover =
          (lane_value(masks, at) + lane_value(masks, at + block_patch_side + 1)) * (0.5f / full);
      inside = lesser(greater(cover * 5 - 3.9f, Floats{}), inside);
    }
    set_lane_value(insides, i, inside);
    block.inside += inside;
    block.contrast += energy_of(block_gradient(views, at, block_patch_side)) * inside;
  }
  block.contrast /= block.inside + 1e-3f;
  const Floats softness = softness_for(block.contrast);
  for (int i = 0; i < block_area; ++i) {
    const int at = i + i / block_side;
    const Floats inside = lane_value(insides, i);
    const LaneGradient edge = squashed(block_gradient(views, at, block_patch_side), softness, inside);
    LaneGradient twice = with_doubled_angle(edge);
    if (masks != nullptr) {
      const LaneGradient rim = with_doubled_angle(
          squashed(block_gradient(masks, at, block_patch_side), splat(0.15f * full * full), splat(1.f)));
      twice = {twice.x + rim.x * (1 - inside), twice.y + rim.y * (1 - inside)};
    }
    block.energy += field.set(i, edge, twice);
    block.edges += square_root(energy_of(twice));
    block.direction = {block.direction.x + twice.x, block.direction.y + twice.y};
  }
  return block;
}

ASTERISM_INLINE void describe_search_area(const float* queries, const EdgeField& field, float* energies) {
  Floats total{};
  for (int i = 0; i < search_side * search_side; ++i)
    total += energy_of(block_gradient(queries, i + i / search_side, search_patch_side));
  const Floats softness = softness_for(total * (1.f / (search_side * search_side)));
  for (int i = 0; i < search_side * search_side; ++i) {
    const LaneGradient edge =
        squashed(block_gradient(queries, i + i / search_side, search_patch_side), softness, splat(1.f));
    set_lane_value(energies, i, field.set(i, edge, with_doubled_angle(edge)));
  }
  // Each value becomes the sum of the block that starts there.
  for (int y = 0; y < search_side; ++y) {
    for (int x = 0; x < block_shifts; ++x) {
      Floats sum{};
      for (int k = 0; k < block_side; ++k) sum += lane_value(energies, y * search_side + x + k);
      set_lane_value(energies, y * search_side + x, sum);
    }
  }
  for (int y = 0; y < block_shifts; ++y) {
    for (int x = 0; x < block_shifts; ++x) {
      Floats sum{};
      for (int k = 0; k < block_side; ++k) sum += lane_value(energies, (y + k) * search_side + x);
      set_lane_value(energies, y * search_side + x, sum);
    }
  }
}

/// Adds the products of a block with the search area, for each shift along one row of shifts.
ASTERISM_INLINE void correlate_row(const float* block, const float* area, Ints (&sums)[block_shifts]) {
  for (std::ptrdiff_t y = 0; y < block_side; ++y) {
    ASTERISM_UNROLL
    for (int x = 0; x < block_side; ++x) {
      const auto value = load<Ints>(block + (y * block_side + x) * lanes);
      ASTERISM_UNROLL
      for (int shift = 0; shift < block_shifts; ++shift) {
        sums[shift] =
            add_pair_products(sums[shift], value, load<Ints>(area + (y * search_side + x + shift) * lanes));
      }
    }
  }
}

/// Shift number `at` along one axis, moved to the top of the parabola through its score and its neighbours'.
ASTERISM_INLINE float refined_shift(const float* score, int at, int step) {
  const auto whole = float(at - block_reach);
  if (at == 0 || at == block_shifts - 1) return whole;
  const float bend = 2 * *score - score[-step] - score[step];
  return bend > 1e-4f ? whole + lesser(greater(0.5f * (score[step] - score[-step]) / bend, -0.5f), 0.5f)
                      : whole;
}

inline void match_blocks(const float* views, const float* masks, const float* queries, float* scratch,
                         BlockMatch* matches) {
  constexpr std::ptrdiff_t small = block_area * lanes, large = search_patch_side * search_patch_side * lanes;
  float *const insides = scratch, *const energies = scratch + 3 * small, *const scores = energies + large;
  const EdgeField view{scratch + small, scratch + 2 * small},
      query{energies + 2 * large, energies + 3 * large};
  const ViewBlock block = describe_view_block(views, masks, insides, view);
  describe_search_area(queries, query, energies);

  // What the query has beyond the mask's edge is no fault, so blocks there are excused its energy.
  const Floats inside = block.inside * (1.f / block_area), strictness = inside * inside;
  Floats best = splat(-10.f);
  Ints best_at{};
  for (int y = 0; y < block_shifts; ++y) {
    Ints sums[block_shifts] = {};
    correlate_row(view.plain, query.plain + y * search_side * lanes, sums);
    correlate_row(view.doubled, query.doubled + y * search_side * lanes, sums);
    for (int x = 0; x < block_shifts; ++x) {
      const Floats energy =
          block.energy + (lane_value(energies, y * search_side + x) - block.energy) * strictness;
      const Floats score = to_floats(sums[x]) * (1 / (edge_unit * edge_unit)) /
                           square_root((block.energy + 0.5f) * (energy + 0.5f));
      set_lane_value(scores, y * block_shifts + x, score);
      // The nearer of equal shifts wins, which keeps a block from sliding along an edge.
      const Floats merit = score - 0.005f * float((x - block_reach) * (x - block_reach) +
                                                  (y - block_reach) * (y - block_reach));
      best_at = merit > best ? splat(y * block_shifts + x) : best_at;
      best = greater(best, merit);
    }
  }

  const Floats per_edge = 1 / (block.edges + 1e-3f);
  const Floats columns[] = {block.direction.x * per_edge, block.direction.y * per_edge,
                            block.edges * (1.f / block_area), inside,
                            square_root(block.contrast) * (1 / gradient_per_grey)};
  float values[6][lanes];
  std::int32_t places[lanes];
  std::memcpy(values, columns, sizeof columns);
  store(places, best_at);
  Floats query_contrast{};
  for (int i = 0; i < block_area; ++i) {
    const int at = (i / block_side + block_reach) * search_patch_side + i % block_side + block_reach;
    query_contrast += energy_of(block_gradient(queries, at, search_patch_side)) * lane_value(insides, i);
  }
  store(values[5], square_root(query_contrast / (block.inside + 1e-3f)) * (1 / gradient_per_grey));
  for (int lane = 0; lane < lanes; ++lane) {
    const int x = places[lane] % block_shifts, y = places[lane] / block_shifts;
    const float* peak = scores + places[lane] * lanes + lane;
    matches[lane] = {{refined_shift(peak, x, lanes), refined_shift(peak, y, block_shifts * lanes)},
                     *peak,
                     {values[0][lane], values[1][lane]},
                     values[2][lane],
                     values[3][lane],
                     values[4][lane],
                     values[5][lane]};
  }
}

inline constexpr BlockKernels blocks_table{match_blocks};
