inline void bytes_to_floats(const std::uint8_t* bytes, int count, float* __restrict out) {
  for (int x = 0; x < count; ++x) out[x] = bytes[x];
  for (int x = count; x % 16 != 0; ++x) out[x] = 0;
}

/// Within 0.02% for positive bases, and exponents from 0 to 1.
ASTERISM_INLINE Floats lane_power(Floats base, float exponent) {
  const auto bits = load<Ints>(&base);
  const Ints mantissa_bits = (bits & 0x7FFFFF) | 0x3F800000;
  const Floats m = load<Floats>(&mantissa_bits) - 1;
  const Floats logarithm = to_floats((bits >> 23) - 127) +
                           m * (1.4387257f + m * (-0.6777840f + m * (0.3218885f - m * 0.0828302f)));
  const Floats biased = logarithm * exponent + 127;
  const Ints whole = to_ints(biased), power_bits = (whole & 0xFF) << 23;
  const Floats f = biased - to_floats(whole);
  return load<Floats>(&power_bits) * (1 + f * (0.6954244f + f * (0.2263077f + f * 0.0782679f)));
}

inline void split_gradient(float* xs, float* ys, float gain, float exponent, int count, float* magnitude) {
  for (int i = 0; i < count; i += lanes) {
    const auto x = load<Floats>(xs + i), y = load<Floats>(ys + i);
    const Floats size = square_root(x * x + y * y);
    // Rounding errors on a flat area have no direction.
    const Floats inverse = size > 1e-3f ? 1 / greater(size, splat(1e-3f)) : Floats{};
    store(xs + i, x * inverse);
    store(ys + i, y * inverse);
    store(magnitude + i, size > 1e-3f ? lane_power(size * gain, exponent) : Floats{});
  }
}

inline void rescale_gradient(const float* magnitude, int count, float* xs, float* ys) {
  for (int i = 0; i < count; i += lanes) {
    const Floats factor = greater(load<Floats>(magnitude + i), Floats{});
    store(xs + i, load<Floats>(xs + i) * factor);
    store(ys + i, load<Floats>(ys + i) * factor);
  }
}

inline void outer_product(const float* xs, const float* ys, int count, float* xx, float* yy, float* xy) {
  for (int i = 0; i < count; i += lanes) {
    const auto x = load<Floats>(xs + i), y = load<Floats>(ys + i);
    store(xx + i, x * x);
    store(yy + i, y * y);
    store(xy + i, x * y);
  }
}

inline void measure_stars_row(const StarMoments& m, float variance, int count, float* star, float* circle,
                              float* simple) {
  for (int i = 0; i < count; i += lanes) {
    const Floats mixed = 2 * load<Floats>(m.xy_xy + i);
    store(star + i, (load<Floats>(m.y2_xx + i) + load<Floats>(m.x2_yy + i) - mixed) * (1 / variance));
    store(circle + i, (load<Floats>(m.x2_xx + i) + load<Floats>(m.y2_yy + i) + mixed) * (1 / variance));
    const auto xx = load<Floats>(m.g_xx + i), yy = load<Floats>(m.g_yy + i), xy = load<Floats>(m.g_xy + i);
    // A flat area counts as simple.
    const Floats gap = square_root((xx - yy) * (xx - yy) + 4 * xy * xy);
    store(simple + i, lesser((gap + 1e-9f) / (xx + yy + 1e-9f), splat(1.f)));
  }
}

inline void inhibit_stars_row(const float* star, const float* circle, const float* simple,
                              float circle_weight, int count, float* out) {
  for (int i = 0; i < count; i += lanes) {
    const Floats excess = load<Floats>(star + i) - load<Floats>(circle + i) * circle_weight;
    store(out + i, (1 - load<Floats>(simple + i)) * greater(excess, Floats{}));
  }
}

inline void geometric_mean_row(const float* other, int count, float* row) {
  for (int i = 0; i < count; i += lanes) {
    store(row + i, square_root(load<Floats>(row + i) * load<Floats>(other + i)));
  }
}

inline int find_row_maxima(const float* above, const float* row, const float* below, float threshold,
                           int count, std::int32_t* columns) {
  int found = 0;
  for (int i = 0; i < count; i += lanes) {
    // Of equal neighbours, only the first counts.
    Floats earlier = greater(load<Floats>(row + i - 1), splat(threshold)), later = load<Floats>(row + i + 1);
    for (int dx = -1; dx <= 1; ++dx) {
      earlier = greater(earlier, load<Floats>(above + i + dx));
      later = greater(later, load<Floats>(below + i + dx));
    }
    const auto value = load<Floats>(row + i);
    const Ints peak = value > earlier ? (value >= later ? splat(1) : Ints{}) : Ints{};
    for (unsigned bits = less_bits(Ints{}, peak); bits != 0; bits &= bits - 1) {
      const int x = i + lowest_bit(bits);
      if (x > 0 && x < count - 1) columns[found++] = x;
    }
  }
  return found;
}

inline void double_angle_row(const float* xs, const float* ys, float gain, int count, std::uint16_t* real,
                             std::uint16_t* imaginary) {
  for (int i = 0; i < count; i += lanes) {
    const auto x = load<Floats>(xs + i), y = load<Floats>(ys + i);
    const Floats factor = gain / (square_root(x * x + y * y) + 1e-6f);
    const Floats parts[2] = {(x * x - y * y) * factor, 2 * x * y * factor};
    for (int part = 0; part < 2; ++part) {
      const Floats shifted = parts[part] + (double_angle_zero + 0.5f);
      std::int32_t words[lanes];
      store(words, to_ints(lesser(greater(shifted, Floats{}), splat(32767.f))));
      std::uint16_t* const out = (part == 0 ? real : imaginary) + i;
      for (int lane = 0; lane < lanes; ++lane) out[lane] = static_cast<std::uint16_t>(words[lane]);
    }
  }
}

inline void turn_samples(const float* real, const float* imaginary, const float* turn_real,
                         const float* turn_imaginary, int count, float* values) {
  const auto c = load<Floats>(turn_real), s = load<Floats>(turn_imaginary);
  for (std::ptrdiff_t i = 0; i < count; ++i) {
    const Floats x = load<Floats>(real + i * lanes) - float{double_angle_zero};
    const Floats y = load<Floats>(imaginary + i * lanes) - float{double_angle_zero};
    store(values + 2 * i * lanes, x * c - y * s);
    store(values + (2 * i + 1) * lanes, x * s + y * c);
  }
}

inline constexpr StarKernels stars_table{
    bytes_to_floats,   split_gradient,     rescale_gradient, outer_product,    measure_stars_row,
    inhibit_stars_row, geometric_mean_row, find_row_maxima,  double_angle_row, turn_samples};
