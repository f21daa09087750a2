inline void weigh_rows(const std::uint16_t* const* rows, const std::uint16_t* weights, int radius, int count,
                       std::uint16_t* out) {
  for (int x = 0; x < count; ++x) {
    unsigned sum = rows[radius][x] * unsigned{weights[0]} >> 16;
    for (int k = 1; k <= radius; ++k)
      sum += (rows[radius - k][x] + rows[radius + k][x]) * unsigned{weights[k]} >> 16;
    out[x] = static_cast<std::uint16_t>(sum);
  }
}

inline constexpr BlurKernels blur_table{weigh_rows};
