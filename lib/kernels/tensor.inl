inline void gradient_tensor(const std::uint16_t* above, const std::uint16_t* row, const std::uint16_t* below,
                            int count, const TensorRows& out) {
  for (int x = 0; x < count; x += lanes) {
    // Scaled so that the steepest gradient stays below the bias.
    const Floats gx = to_floats(load_words(row + x + 1) - load_words(row + x - 1)) * 0.35f;
    const Floats gy = to_floats(load_words(below + x) - load_words(above + x)) * 0.35f;
    const Floats energy = gx * gx + gy * gy, inverse = 1 / square_root(energy + 1);
    store_words(out.trace + x, to_ints(energy * inverse + 0.5f));
    store_words(out.cosine + x, to_ints((gx * gx - gy * gy) * inverse + (tensor_bias + 0.5f)));
    store_words(out.sine + x, to_ints(2 * gx * gy * inverse + (tensor_bias + 0.5f)));
  }
}

inline void corner_strength(const TensorRows& tensor, int count, float edge_share, std::int16_t* out) {
  for (int x = 0; x < count; x += lanes) {
    const Floats cosine = to_floats(load_words(tensor.cosine + x) - tensor_bias),
                 sine = to_floats(load_words(tensor.sine + x) - tensor_bias);
    const Floats strength = to_floats(load_words(tensor.trace + x)) * (1 - edge_share) -
                            square_root(cosine * cosine + sine * sine);
    store_words(out + x, to_ints(greater(strength, Floats{})));
  }
}

inline int find_peaks(const std::int16_t* const* rows, int count, int threshold, std::int32_t* found) {
  int total = 0;
  for (int x = 0; x < count; x += short_lanes) {
    Shorts highest = static_cast<std::int16_t>(threshold) - Shorts{};
    for (int i = 0; i < 9; ++i) highest = greater(highest, load<Shorts>(rows[i / 3] + x + i % 3 - 1));
    for (unsigned bits = equal_bits(load<Shorts>(rows[1] + x), highest); bits != 0; bits &= bits - 1)
      found[total++] = x + lowest_bit(bits);
  }
  return total;
}

inline constexpr TensorKernels tensor_table{gradient_tensor, corner_strength, find_peaks};
