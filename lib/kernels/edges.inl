inline void pick_fine_channel(const std::uint8_t* bytes, int step, int count,
                              std::uint16_t* __restrict fine) {
  for (std::ptrdiff_t x = 0; x < count; ++x) fine[x] = static_cast<std::uint16_t>(bytes[x * step] * 128);
}

inline void edge_distances(const std::uint16_t* const* from, const std::uint16_t* const* to, int channels,
                           int count, std::uint16_t* weights) {
  for (int x = 0; x < count; x += lanes) {
    Floats sum{};
    for (int channel = 0; channel < channels; ++channel) {
      const Floats difference = to_floats(load_words(from[channel] + x) - load_words(to[channel] + x));
      sum += difference * difference;
    }
    store_words(weights + x, to_ints(square_root(sum) * (weights_per_grey / 128.f) + 0.5f));
  }
}

inline constexpr EdgeKernels edges_table{pick_fine_channel, edge_distances};
