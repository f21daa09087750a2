inline void pack_gradient_patches(const float* patches, std::int32_t* pairs) {
  constexpr std::ptrdiff_t side = gradient_patch_side;
  const auto at = [&](std::ptrdiff_t index) { return patches + index * lanes; };
  Floats across = splat(1.f), down{}, total{};
  for (std::ptrdiff_t y = 1; y < side - 1; ++y) {
    for (std::ptrdiff_t i = y * side + 1; i < (y + 1) * side - 1; ++i) {
      const Floats dx = load<Floats>(at(i + 1)) - load<Floats>(at(i - 1));
      const Floats dy = load<Floats>(at(i + side)) - load<Floats>(at(i - side));
      across += dx * dx;
      down += dy * dy;
      total += load<Floats>(at(i));
    }
  }
  const Floats mean = total * (1.f / ((side - 2) * (side - 2)));
  const Floats factor = gradient_length / square_root(across + down);
  // The limit keeps the sums of products within 32 bits.
  const Floats limit = splat(gradient_length);
  for (std::ptrdiff_t pair = 0; pair < gradient_patch_pairs; ++pair) {
    Ints halves[2];
    for (int k = 0; k < 2; ++k) {
      const auto sample = load<Floats>(at(lesser(2 * pair + k, side * side - 1)));
      halves[k] = to_ints(greater(lesser((sample - mean) * factor, limit), -limit));
    }
    // The weights lie in memory order, which decides which half comes first.
    const std::int16_t order[2] = {0, 1};
    const int upper = load<std::int32_t>(order) >> 16;
    store(pairs + pair * lanes, halves[upper] * 65536 + (halves[1 - upper] & 0xFFFF));
  }
}

inline void project_pairs(const std::int32_t* pairs, const std::int16_t* weights, const float* means,
                          const float* gains, float* outputs) {
  constexpr int together = 12;
  for (std::ptrdiff_t first = 0; first < projection_axes; first += together) {
    Ints sums[together] = {};
    for (std::ptrdiff_t pair = 0; pair < gradient_patch_pairs; ++pair) {
      const auto samples = load<Ints>(pairs + pair * lanes);
      const std::int16_t* own = weights + 2 * (pair * projection_axes + first);
      ASTERISM_UNROLL
      for (std::ptrdiff_t k = 0; k < together; ++k) {
        sums[k] = add_pair_products(sums[k], samples, splat(load<std::int32_t>(own + 2 * k)));
      }
    }
    ASTERISM_UNROLL
    for (std::ptrdiff_t k = 0; k < together; ++k) {
      store(outputs + (first + k) * lanes, (to_floats(sums[k]) - means[first + k]) * gains[first + k]);
    }
  }
}

inline constexpr ProjectionKernels projection_table{pack_gradient_patches, project_pairs};
