inline void level_distances(const std::uint64_t* codes, std::size_t count, std::uint64_t own,
                            std::uint8_t* __restrict out) {
  for (std::size_t i = 0; i < count; ++i) {
    // One bit differs for each step, except that levels 0 and 3 are two steps further apart than that.
    const std::uint64_t differing = codes[i] ^ own, opposite = differing >> 32 & codes[i] & own;
    out[i] = static_cast<std::uint8_t>(count_bits(differing) + 2 * count_bits(opposite));
  }
}

inline std::uint32_t squared_byte_distance(const std::uint8_t* a, const std::uint8_t* b, std::size_t size) {
  std::int32_t sum = 0;
  for (std::size_t i = 0; i < size; ++i) sum += (a[i] - b[i]) * (a[i] - b[i]);
  return static_cast<std::uint32_t>(sum);
}

inline constexpr LevelKernels levels_table{level_distances, squared_byte_distance};
