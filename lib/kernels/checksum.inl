inline void mix_stripes(const std::uint8_t* stripes, std::size_t count, std::uint32_t* __restrict state) {
  for (; count > 0; --count, stripes += stripe_bytes) {
    for (std::size_t lane = 0; lane < checksum_lanes; ++lane) {
      auto word = load<std::uint32_t>(stripes + 4 * lane);
      if (big_endian) word = word << 24 | (word & 0xFF00) << 8 | (word >> 8 & 0xFF00) | word >> 24;
      // One-to-one in both the word and the state, so a change to one word is never mixed away.
      const std::uint32_t sum = state[lane] + word * 0x85EBCA77U;
      state[lane] = (sum << 13 | sum >> 19) * 0x9E3779B1U;
    }
  }
}

inline constexpr ChecksumKernels checksum_table{mix_stripes};
