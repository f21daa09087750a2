template <int Channels, int Red>
ASTERISM_INLINE void split_layout(const std::uint8_t* __restrict pixels, int count,
                                  std::uint8_t* __restrict luma, std::uint8_t* __restrict blue,
                                  std::uint8_t* __restrict red) {
  // Every sum fits in 16 bits, which doubles the lanes.
  const auto top_byte = [](int sum) {
    return static_cast<std::uint8_t>(static_cast<std::uint16_t>(sum) >> 8);
  };
  for (std::ptrdiff_t x = 0; x < count; ++x) {
    const int r = pixels[Channels * x + Red], g = pixels[Channels * x + 1],
              b = pixels[Channels * x + 2 - Red];
    luma[x] = top_byte(77 * r + 150 * g + 29 * b + 128);
    blue[x] = top_byte(128 * b - 43 * r - 85 * g + 32895);
    red[x] = top_byte(128 * r - 107 * g - 21 * b + 32895);
  }
}

inline void split_colours(const std::uint8_t* pixels, PixelFormat format, int count, std::uint8_t* luma,
                          std::uint8_t* blue, std::uint8_t* red) {
  if (format == PixelFormat::rgb) split_layout<3, 0>(pixels, count, luma, blue, red);
  if (format == PixelFormat::bgr) split_layout<3, 2>(pixels, count, luma, blue, red);
  if (format == PixelFormat::rgba) split_layout<4, 0>(pixels, count, luma, blue, red);
  if (format == PixelFormat::bgra) split_layout<4, 2>(pixels, count, luma, blue, red);
}

inline void add_weighted(const std::uint8_t* __restrict bytes, int weight, int count,
                         std::uint16_t* __restrict sums) {
  const auto factor = static_cast<std::uint16_t>(weight);
  for (int x = 0; x < count; ++x) sums[x] = static_cast<std::uint16_t>(sums[x] + factor * bytes[x]);
}

inline void take_sums(std::uint16_t* __restrict sums, int count, std::uint8_t* __restrict bytes) {
  for (int x = 0; x < count; ++x) {
    bytes[x] = static_cast<std::uint8_t>(static_cast<std::uint16_t>(sums[x] + 128) >> 8);
    sums[x] = 0;
  }
}

inline void mean_rows(const std::uint8_t* __restrict other, int count, std::uint8_t* __restrict row) {
  for (int x = 0; x < count; ++x) row[x] = static_cast<std::uint8_t>((row[x] + other[x] + 1) >> 1);
}

inline void mean_pairs(const std::uint8_t* __restrict bytes, int count, std::uint8_t* __restrict out) {
  // Rounds down, to cancel the rounding up of mean_rows.
  for (std::ptrdiff_t x = 0; x < count; ++x)
    out[x] = static_cast<std::uint8_t>((bytes[2 * x] + bytes[2 * x + 1]) >> 1);
}

inline constexpr PixelKernels pixels_table{split_colours, add_weighted, take_sums, mean_rows, mean_pairs};
