inline void subtract_rows(const std::uint16_t* a, const std::uint16_t* b, int count, std::int16_t* out) {
  for (int x = 0; x < count; x += short_lanes) store<Words>(out + x, load<Words>(a + x) - load<Words>(b + x));
}

inline int find_extrema(const std::int16_t* const* rows, std::ptrdiff_t layer_stride, int count,
                        int threshold, std::int32_t* found) {
  const Shorts floor = static_cast<std::int16_t>(threshold) - Shorts{};
  const Shorts ceiling = static_cast<std::int16_t>(-threshold) - Shorts{};
  const std::int16_t* const three[3] = {rows[0], rows[1], rows[2]};
  int total = 0;
  for (int x = 0; x < count; x += short_lanes) {
    Shorts highs[dog_layers], lows[dog_layers];
    for (int layer = 0; layer < dog_layers; ++layer) {
      highs[layer] = floor;
      lows[layer] = ceiling;
      for (const std::int16_t* row : three) {
        for (int dx = -1; dx <= 1; ++dx) {
          const auto values = load<Shorts>(row + layer * layer_stride + x + dx);
          highs[layer] = greater(highs[layer], values);
          lows[layer] = lesser(lows[layer], values);
        }
      }
    }
    for (int layer = 1; layer < dog_layers - 1; ++layer) {
      const auto centre = load<Shorts>(three[1] + layer * layer_stride + x);
      unsigned bits = equal_bits(centre, greater(greater(highs[layer - 1], highs[layer]), highs[layer + 1])) |
                      equal_bits(centre, lesser(lesser(lows[layer - 1], lows[layer]), lows[layer + 1]));
      for (; bits != 0; bits &= bits - 1) found[total++] = 4 * (x + lowest_bit(bits)) + layer;
    }
  }
  return total;
}

inline constexpr ExtremaKernels extrema_table{subtract_rows, find_extrema};
