/// Several vectors at once, so that each row's address and weight are fetched less often.
template <int Vectors>
ASTERISM_INLINE void weigh_vectors(const std::uint16_t* const* rows, const std::uint16_t* weights, int radius,
                                   int x, std::uint16_t* out) {
  // Each product is cut short by half a unit on average.
  const auto bias = static_cast<std::uint16_t>(radius / 2 + 1);
  Words sums[Vectors];
  for (int v = 0; v < Vectors; ++v) {
    sums[v] = high_product(load<Words>(rows[radius] + x + v * short_lanes), weights[0] - Words{}) + bias;
  }
  for (int k = 1; k <= radius; ++k) {
    const std::uint16_t *before = rows[radius - k] + x, *after = rows[radius + k] + x;
    const Words weight = weights[k] - Words{};
    for (int v = 0; v < Vectors; ++v) {
      sums[v] +=
          high_product(load<Words>(before + v * short_lanes) + load<Words>(after + v * short_lanes), weight);
    }
  }
  for (int v = 0; v < Vectors; ++v) store(out + x + v * short_lanes, sums[v]);
}

inline void weigh_rows(const std::uint16_t* const* rows, const std::uint16_t* weights, int radius, int count,
                       std::uint16_t* out) {
  int x = 0;
  for (; x + 5 * short_lanes <= count; x += 5 * short_lanes) weigh_vectors<5>(rows, weights, radius, x, out);
  for (; x + short_lanes < count; x += 2 * short_lanes) weigh_vectors<2>(rows, weights, radius, x, out);
  if (x < count) weigh_vectors<1>(rows, weights, radius, x, out);
}

inline void widen_rows(const std::uint8_t* nearer, const std::uint8_t* farther, int count,
                       std::uint16_t* __restrict out) {
  for (int x = 0; x < count; ++x) out[x] = static_cast<std::uint16_t>(96 * nearer[x] + 32 * farther[x]);
}

inline void double_row(const std::uint16_t* in, int count, std::uint16_t* __restrict out) {
  for (std::ptrdiff_t x = 0; x < count; ++x) {
    const int own = 3 * (in[x] >> 2);
    out[2 * x] = static_cast<std::uint16_t>(own + (in[x - 1] >> 2));
    out[2 * x + 1] = static_cast<std::uint16_t>(own + (in[x + 1] >> 2));
  }
}

inline void halve_rows(const std::uint16_t* upper, const std::uint16_t* lower, int span, int count,
                       std::uint16_t* __restrict out) {
  for (std::ptrdiff_t x = 0; x < count; ++x) {
    out[x] = static_cast<std::uint16_t>(
        (upper[2 * x] + upper[2 * x + span] + lower[2 * x] + lower[2 * x + span] + 2) >> 2);
  }
}

inline constexpr BlurKernels blur_table{weigh_rows, widen_rows, double_row, halve_rows};
