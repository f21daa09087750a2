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

inline void nearest_centroids(const std::uint8_t* halves, int count, const std::int16_t* centroids,
                              const std::int32_t* lengths, int keep, std::int32_t* nearest) {
  alignas(64) std::int16_t pairs[half_size / 2][2 * lanes] = {};
  for (int lane = 0; lane < count; ++lane, halves += joint_size) {
    for (int i = 0; i < half_size; ++i)
      pairs[i / 2][2 * lane + i % 2] = static_cast<std::int16_t>(halves[i] - 128);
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

inline std::uint32_t residual_signs(const std::uint8_t* half, const std::uint8_t* centroid) {
  std::int16_t values[32], larger[32];
  for (int i = 0; i < 32; ++i) {
    values[i] = centroid[i];
    larger[i] = greater(half[i], centroid[i]);
  }
  std::uint32_t same = 0;
  for (int i = 0; i < 32; i += short_lanes)
    same |= equal_bits(load<Shorts>(values + i), load<Shorts>(larger + i)) << i;
  return ~same & ((1U << half_size) - 1);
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
  for (std::size_t n = 0; n < count; ++n) {
    const std::uint8_t* other = others[n];
    std::int16_t differences[joint_size];
    for (int i = 0; i < joint_size; ++i) differences[i] = static_cast<std::int16_t>(query[i] - other[i]);
    std::int32_t all = 0, colour = 0;
    for (const std::int16_t difference : differences) all += difference * difference;
    for (int i = shape_size; i < joint_size; ++i) colour += differences[i] * differences[i];
    out[n] = {all - colour, colour};
  }
}

inline constexpr CellKernels cells_table{lanes,          nearest_centroids, nearest_cells,
                                         residual_signs, score_signatures,  lowest_scores,
                                         joint_distances};
