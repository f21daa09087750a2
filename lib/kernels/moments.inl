template <bool Odd, int Vectors>
ASTERISM_INLINE void correlate_vectors(const float* const* rows, const float* taps, int radius,
                                       std::ptrdiff_t x, float* out) {
  constexpr std::ptrdiff_t step = lanes;
  Floats sums[Vectors];
  for (int v = 0; v < Vectors; ++v) sums[v] = load<Floats>(rows[radius] + x + v * step) * taps[0];
  for (int k = 1; k <= radius; ++k) {
    const float *before = rows[radius - k] + x, *after = rows[radius + k] + x;
    for (int v = 0; v < Vectors; ++v) {
      const auto a = load<Floats>(after + v * step), b = load<Floats>(before + v * step);
      sums[v] += (Odd ? a - b : a + b) * taps[k];
    }
  }
  for (int v = 0; v < Vectors; ++v) store(out + x + v * step, sums[v]);
}

template <bool Odd>
ASTERISM_INLINE void correlate_with_parity(const float* const* rows, const float* taps, int radius, int count,
                                           float* out) {
  int x = 0;
  for (; x + 4 * lanes <= count; x += 4 * lanes) correlate_vectors<Odd, 4>(rows, taps, radius, x, out);
  for (; x < count; x += lanes) correlate_vectors<Odd, 1>(rows, taps, radius, x, out);
}

inline void correlate_rows(const float* const* rows, const float* taps, int radius, bool odd, int count,
                           float* out) {
  if (odd) {
    correlate_with_parity<true>(rows, taps, radius, count, out);
  } else {
    correlate_with_parity<false>(rows, taps, radius, count, out);
  }
}

inline void mix_float_rows(const float* a, float a_weight, const float* b, float b_weight, int count,
                           float* out) {
  for (int x = 0; x < count; x += lanes) {
    store(out + x, load<Floats>(a + x) * a_weight + load<Floats>(b + x) * b_weight);
  }
}

inline void steer_row(const float* const* moments, const float* cosine, const float* sine, float variance,
                      int count, float* out) {
  for (int x = 0; x < count; x += lanes) {
    const auto c = load<Floats>(cosine + x), s = load<Floats>(sine + x);
    const Floats along = c * c * load<Floats>(moments[1] + x) + s * s * load<Floats>(moments[2] + x) +
                         2 * c * s * load<Floats>(moments[3] + x);
    store(out + x, load<Floats>(moments[0] + x) - along * (1 / variance));
  }
}

inline constexpr MomentKernels moments_table{correlate_rows, mix_float_rows, steer_row};
