struct SortedThree {
  Octets low, middle, high;
};

ASTERISM_INLINE SortedThree sort_three(Octets a, Octets b, Octets c) {
  return {lesser(lesser(a, b), c), greater(lesser(a, b), lesser(greater(a, b), c)),
          greater(greater(a, b), c)};
}

ASTERISM_INLINE SortedThree sort_column(const std::uint8_t* centre, std::ptrdiff_t stride) {
  return sort_three(load<Octets>(centre - stride), load<Octets>(centre), load<Octets>(centre + stride));
}

/// a − b, or 0 if that is negative.
ASTERISM_INLINE Octets excess(Octets a, Octets b) { return static_cast<Octets>(greater(a, b) - b); }

inline void mark_specks(const std::uint8_t* row, std::ptrdiff_t stride, int count, std::uint8_t least,
                        std::uint8_t* out) {
  for (int x = 0; x < count; x += int{sizeof(Octets)}) {
    const SortedThree left = sort_column(row + x - 1, stride), right = sort_column(row + x + 1, stride);
    const Octets own = load<Octets>(row + x), above = load<Octets>(row + x - stride),
                 below = load<Octets>(row + x + stride);
    const Octets low = lesser(lesser(left.low, right.low), lesser(above, below)),
                 high = greater(greater(left.high, right.high), greater(above, below));
    const Octets outside = greater(excess(own, high), excess(low, own)), range = excess(high, low);
    store(out + x, lesser(excess(outside, static_cast<Octets>(Octets{} + least)),
                          excess(excess(outside, range), range)));
  }
}

inline void medians(const std::uint8_t* row, std::ptrdiff_t stride, int count, std::uint8_t* out) {
  for (int x = 0; x < count; x += int{sizeof(Octets)}) {
    const SortedThree a = sort_column(row + x - 1, stride), b = sort_column(row + x, stride),
                      c = sort_column(row + x + 1, stride);
    store(out + x,
          sort_three(sort_three(a.low, b.low, c.low).high, sort_three(a.middle, b.middle, c.middle).middle,
                     sort_three(a.high, b.high, c.high).low)
              .middle);
  }
}

inline constexpr SpeckKernels specks_table{mark_specks, medians};
