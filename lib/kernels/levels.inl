inline void level_distances(const std::uint64_t* codes, std::size_t count, std::uint64_t own,
                            std::int16_t* __restrict out) {
  for (std::size_t first = 0; first < count; first += 8) {
    // One bit differs for each step, except that levels 0 and 3 are two steps further apart than that.
    std::uint64_t opposite[8];
    for (std::size_t i = 0; i < 8; ++i) opposite[i] = (codes[first + i] ^ own) >> 32 & codes[first + i] & own;
    std::int16_t steps[8], leaps[8];
    differing_bits(codes + first, own, 0, steps);
    differing_bits(opposite, 0, 0, leaps);
    for (std::size_t i = 0; i < 8; ++i) out[first + i] = static_cast<std::int16_t>(steps[i] + 2 * leaps[i]);
  }
}

inline std::uint32_t squared_byte_distance(const std::uint8_t* a, const std::uint8_t* b, std::size_t size) {
  std::int32_t sum = 0;
  // A loop of fixed length becomes whole vectors with nothing around them.
  for (std::size_t i = 0; i < 32; ++i) sum += (a[i] - b[i]) * (a[i] - b[i]);
  for (std::size_t i = 32; i < size; ++i) sum += (a[i] - b[i]) * (a[i] - b[i]);
  return static_cast<std::uint32_t>(sum);
}

inline constexpr LevelKernels levels_table{level_distances, squared_byte_distance};
