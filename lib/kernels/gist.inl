inline void add_gist_products(const GistPair* pairs, std::size_t count, std::int32_t* sums) {
  constexpr std::ptrdiff_t vectors = 4;
  for (std::ptrdiff_t row = 0; row < gist_values; ++row) {
    for (std::ptrdiff_t first = 0; first < gist_columns; first += vectors * lanes, sums += vectors * lanes) {
      Ints totals[vectors];
      std::memcpy(totals, sums, sizeof totals);
      for (std::size_t i = 0; i < count; ++i) {
        const std::int16_t* values = pairs[i].values;
        const Ints factor = splat(load<std::int32_t>(values + 2 * row));
        ASTERISM_UNROLL
        for (std::ptrdiff_t v = 0; v < vectors; ++v)
          totals[v] = add_pair_products(totals[v], load<Ints>(values + 2 * (first + v * lanes)), factor);
      }
      std::memcpy(sums, totals, sizeof totals);
    }
  }
}

inline int gist_bits_apart(const std::uint8_t* a, const std::uint8_t* b, int words) {
  int count = 0;
  for (std::ptrdiff_t i = 0; i < words; ++i)
    count += count_bits(load<std::uint64_t>(a + 8 * i) ^ load<std::uint64_t>(b + 8 * i));
  return count;
}

inline constexpr GistKernels gist_table{add_gist_products, gist_bits_apart};
