inline constexpr int scan_vectors = ASTERISM_VECTOR_BYTES == 64 ? 4 : 2;
inline constexpr std::size_t scan_width = std::size_t{scan_vectors} * lanes;

inline void widen_descriptors(const std::uint8_t* bytes, std::size_t count, std::size_t size, Metric metric,
                              std::int16_t* __restrict values, std::int32_t* terms) {
  for (std::size_t row = 0; row < count; ++row, bytes += size, values += size + size % 2) {
    std::int32_t sum = 0, squares = 0;
    for (std::size_t i = 0; i < size; ++i) {
      values[i] = bytes[i];
      sum += bytes[i];
      squares += bytes[i] * bytes[i];
    }
    terms[row] = metric == Metric::l1 ? sum : squares;
  }
}

/// Adds the lesser of each pair of 16-bit halves to that half of `sum`.
ASTERISM_INLINE Ints add_pair_minima(Ints sum, Ints a, Ints b) {
#if ASTERISM_VECTOR_BYTES > 4
  const Shorts least = lesser(load<Shorts>(&a), load<Shorts>(&b));
  return sum + load<Ints>(&least);
#else
  return sum + (lesser(a >> 16, b >> 16) << 16) + lesser(a & 0xFFFF, b & 0xFFFF);
#endif
}

/// Returns the list's new greatest distance.
inline std::int32_t insert_nearby(Nearby* list, std::size_t count, Nearby found, std::int32_t distance) {
  found.distance = static_cast<std::uint32_t>(distance);
  std::size_t place = count - 1;
  for (; place > 0 && list[place - 1].distance > found.distance; --place) list[place] = list[place - 1];
  list[place] = found;
  return static_cast<std::int32_t>(list[count - 1].distance);
}

/// |a - b| is a + b - 2 min(a, b), and (a - b)² is a² + b² - 2ab: one loop serves both metrics.
template <Metric Kind>
void compare_run(const ScanBatch& batch, const ScanRun& run) {
  std::int32_t limits[scan_width];
  for (std::size_t j = 0; j < scan_width; ++j) {
    limits[j] = static_cast<std::int32_t>(batch.nearest[(j + 1) * batch.count - 1].distance);
  }
  for (std::size_t first = 0; first < run.count; first += scan_group) {
    Ints sums[scan_group][scan_vectors] = {};
    for (std::size_t pair = 0; pair < run.pairs; ++pair) {
      ASTERISM_UNROLL
      for (std::size_t k = 0; k < scan_group; ++k) {
        const Ints stored = splat(load<std::int32_t>(run.values + 2 * ((first + k) * run.pairs + pair)));
        ASTERISM_UNROLL
        for (std::size_t v = 0; v < scan_vectors; ++v) {
          const auto own = load<Ints>(batch.values + 2 * (pair * scan_width + v * lanes));
          sums[k][v] = Kind == Metric::l1 ? add_pair_minima(sums[k][v], own, stored)
                                          : add_pair_products(sums[k][v], own, stored);
        }
      }
    }
    std::int32_t distances[scan_group][scan_width];
    std::uint64_t closer[scan_group] = {};
    ASTERISM_UNROLL
    for (std::size_t k = 0; k < scan_group; ++k) {
      ASTERISM_UNROLL
      for (std::size_t v = 0; v < scan_vectors; ++v) {
        const Ints shared = Kind == Metric::l1 ? (sums[k][v] >> 16) + (sums[k][v] & 0xFFFF) : sums[k][v];
        const Ints distance = load<Ints>(batch.terms + v * lanes) + run.terms[first + k] - shared - shared;
        store(distances[k] + v * lanes, distance);
        closer[k] |= std::uint64_t{less_bits(distance, load<Ints>(limits + v * lanes))} << (v * lanes);
      }
    }
    for (std::size_t k = 0; k < lesser(scan_group, run.count - first); ++k) {
      for (std::uint64_t bits = closer[k]; bits != 0; bits &= bits - 1) {
        const auto j = std::size_t(lowest_bit(bits));
        if (distances[k][j] >= limits[j]) continue;
        limits[j] = insert_nearby(batch.nearest + j * batch.count, batch.count, run.places[first + k],
                                  distances[k][j]);
      }
    }
  }
}

inline constexpr ScanKernels scan_table{scan_width, widen_descriptors, compare_run<Metric::l1>,
                                        compare_run<Metric::l2>};
