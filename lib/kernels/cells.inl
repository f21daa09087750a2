ASTERISM_INLINE int shape_value(std::uint8_t byte, int half) {
  return (byte >> (4 * half) & 15) * shape_step + shape_step / 2;
}

/// Puts `key` into an ascending list in each lane, dropping the last.
template <int Length>
ASTERISM_INLINE void insert_ascending(Ints (&list)[Length], Ints key) {
  ASTERISM_UNROLL
  for (int i = 0; i < Length; ++i) {
    const Ints held = list[i];
    list[i] = lesser(held, key);
    key = greater(held, key);
  }
}

template <int Keep>
ASTERISM_INLINE void keep_nearest_centroids(const std::int16_t (&pairs)[half_size / 2][2 * lanes],
                                            const std::int16_t* centroids, const std::int32_t* lengths,
                                            std::int32_t* nearest) {
  Ints own_length{}, best[Keep];
  for (const auto& pair : pairs)
    own_length = add_pair_products(own_length, load<Ints>(pair), load<Ints>(pair));
  for (Ints& key : best) key = splat(INT32_MAX);
  for (std::int32_t centroid = 0; centroid < codebook_size; ++centroid, centroids += half_size) {
    Ints distance = own_length + lengths[centroid];
    ASTERISM_UNROLL
    for (std::ptrdiff_t i = 0; i < half_size / 2; ++i) {
      distance =
          add_pair_products(distance, load<Ints>(pairs[i]), splat(load<std::int32_t>(centroids + 2 * i)));
    }
    insert_ascending(best, distance << 8 | centroid);
  }
  std::memcpy(nearest, best, sizeof best);
}

inline void nearest_centroids(const std::uint8_t* descriptors, int count, int half,
                              const std::int16_t* centroids, const std::int32_t* lengths, int keep,
                              std::int32_t* nearest) {
  alignas(64) std::int16_t pairs[half_size / 2][2 * lanes] = {};
  for (int lane = 0; lane < count; ++lane, descriptors += joint_size) {
    for (int i = 0; i < half_size; ++i)
      pairs[i / 2][2 * lane + i % 2] = static_cast<std::int16_t>(shape_value(descriptors[i], half) - 128);
  }
  if (keep == 1) return keep_nearest_centroids<1>(pairs, centroids, lengths, nearest);
  keep_nearest_centroids<near_centroids>(pairs, centroids, lengths, nearest);
}

inline void nearest_cells(const std::int32_t* first, const std::int32_t* second, std::int32_t* cells) {
  Ints best[near_cells];
  for (Ints& key : best) key = splat(INT32_MAX);
  for (std::int32_t i = 0; i < near_centroids; ++i) {
    // (i + 1)(j + 1) - 1 pairs are sure to be nearer than pair i, j.
    for (std::int32_t j = 0; j < near_centroids && (i + 1) * (j + 1) <= near_cells; ++j) {
      const Ints sum = (load<Ints>(first + i * lanes) & ~255) + (load<Ints>(second + j * lanes) & ~255);
      insert_ascending(best, sum | (16 * i + j));
    }
  }
  std::memcpy(cells, best, sizeof best);
}

inline void residual_signs(const std::uint8_t* descriptor, int half, const std::uint8_t* codebook,
                           const std::int32_t* nearest, int count, std::uint32_t* signs) {
  std::int32_t values[32];
  for (int i = 0; i < 32; ++i) values[i] = shape_value(descriptor[i], half);
  for (std::ptrdiff_t rank = 0; rank < count; ++rank) {
    const std::uint8_t* centroid = codebook + std::ptrdiff_t{32} * (nearest[rank * lanes] & 255);
    std::uint32_t above = 0;
    for (int i = 0; i < half_size; i += lanes)
      above |= less_bits(load_bytes(centroid + i), load<Ints>(values + i)) << i;
    signs[rank] = above & ((1U << half_size) - 1);
  }
}

inline void score_signatures(const std::uint64_t* signatures, std::size_t count, std::uint64_t signature,
                             int base, std::int16_t* scores) {
  for (std::size_t first = 0; first < count; first += 8)
    differing_bits(signatures + first, signature, base, scores + first);
}

ASTERISM_INLINE unsigned at_most_bits(const std::int16_t* scores, int limit) {
  const auto values = load<Shorts>(scores);
  return equal_bits(values, lesser<Shorts>(values, static_cast<std::int16_t>(limit) - Shorts{}));
}

inline std::size_t lowest_scores(std::int16_t* scores, std::size_t count, std::size_t keep,
                                 std::uint32_t* places) {
  for (std::size_t i = 0; i < 32; ++i) scores[count + i] = INT16_MAX;
  int limit = 0;
  for (int step = 64; step > 0; step /= 2) {
    std::size_t within = 0;
    for (std::size_t i = 0; i < count; i += short_lanes)
      within += std::size_t(count_bits(at_most_bits(scores + i, limit + step - 1)));
    limit += within < keep ? step : 0;
  }
  std::size_t total = 0;
  for (std::size_t i = 0; i < count; i += short_lanes) {
    for (unsigned bits = at_most_bits(scores + i, limit); bits != 0; bits &= bits - 1) {
      places[total++] = static_cast<std::uint32_t>(i + std::size_t(lowest_bit(bits)));
    }
  }
  return total;
}

inline void joint_distances(const std::uint8_t* query, const std::uint8_t* const* others, std::size_t count,
                            JointDistance* out) {
  // Thirty-two bytes make whole vectors; the four that are colour are masked away.
  std::uint8_t masks[32];
  for (int i = 0; i < 32; ++i) masks[i] = i < half_size ? 15 : 0;
  for (std::size_t n = 0; n < count; ++n) {
    const std::uint8_t* other = others[n];
    std::uint16_t shape = 0;
    for (int i = 0; i < 32; ++i) {
      const auto low = static_cast<std::int16_t>((query[i] & masks[i]) - (other[i] & masks[i]));
      const auto high = static_cast<std::int16_t>((query[i] >> 4 & masks[i]) - (other[i] >> 4 & masks[i]));
      shape = static_cast<std::uint16_t>(shape + low * low + high * high);
    }
    std::int32_t colour = 0;
    for (int i = half_size; i < joint_size; ++i) colour += (query[i] - other[i]) * (query[i] - other[i]);
    out[n] = {shape * shape_step * shape_step, colour};
  }
}

inline constexpr CellKernels cells_table{lanes,          nearest_centroids, nearest_cells,
                                         residual_signs, score_signatures,  lowest_scores,
                                         joint_distances};
