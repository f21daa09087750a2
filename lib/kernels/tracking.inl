inline void sample_byte_line(const PlaneView<std::uint8_t>& source, Point start, Point step, float gain,
                             float offset, int count, float* out) {
  const Floats last_x = splat(float(source.width - 1)), last_y = splat(float(source.height - 1));
  const std::uint8_t *upper = source.data, *lower = upper + source.stride;
  const auto stride = static_cast<std::int32_t>(source.stride);
  // Plain loads beat gather instructions, so a run of samples goes in three passes.
  constexpr int run = 64;
  alignas(64) std::int32_t uppers[run], lowers[run];
  alignas(64) float fractions_x[run], fractions_y[run];
  for (int first = 0; first < count; first += run) {
    const int size = (lesser(run, count - first) + lanes - 1) / lanes * lanes;
    for (int i = 0; i < size; i += lanes) {
      const Floats index = to_floats(lane_numbers() + (first + i));
      const Floats x = lesser(greater(index * step.x + start.x, Floats{}), last_x);
      const Floats y = lesser(greater(index * step.y + start.y, Floats{}), last_y);
      const Ints left = to_ints(lesser(x, last_x - 1)), top = to_ints(lesser(y, last_y - 1));
      store(fractions_x + i, x - to_floats(left));
      store(fractions_y + i, y - to_floats(top));
      store(uppers + i, top * stride + left);
    }
    for (int i = 0; i < size; ++i) {
      const std::uint8_t *above = upper + uppers[i], *below = lower + uppers[i];
      uppers[i] = above[0] | above[1] << 8;
      lowers[i] = below[0] | below[1] << 8;
    }
    for (int i = 0; i < size; i += lanes) {
      const auto above = load<Ints>(uppers + i), below = load<Ints>(lowers + i);
      const auto across = load<Floats>(fractions_x + i);
      const Floats a = to_floats(above & 255) + to_floats((above >> 8) - (above & 255)) * across;
      const Floats b = to_floats(below & 255) + to_floats((below >> 8) - (below & 255)) * across;
      store(out + first + i, (a + (b - a) * load<Floats>(fractions_y + i)) * gain + offset);
    }
  }
}

inline void every_other_value(const float* row, int count, float* __restrict out) {
  for (std::ptrdiff_t x = 0; x < count; ++x) out[x] = row[2 * x];
}

inline void keep_above(float least, int count, float* row) {
  for (int x = 0; x < count; x += lanes)
    store(row + x, greater((load<Floats>(row + x) - least) * (1 / (1 - least)), Floats{}));
}

// A patch is as wide on every processor, and its columns are added in a fixed order. Its loops run over
// columns outermost, which is the form that compilers vectorise.

template <int Count>
ASTERISM_INLINE void add_patch_columns(const float (&columns)[Count][track_side], float* sums) {
  for (int k = 0; k < Count; ++k) {
    const float* c = columns[k];
    sums[k] = ((c[0] + c[4]) + (c[2] + c[6])) + ((c[1] + c[5]) + (c[3] + c[7]));
  }
}

inline void patch_moments(const TrackedPatch& patch, float* sums) {
  const float *values = patch.values, *weights = patch.weights;
  const std::ptrdiff_t stride = patch.stride;
  float columns[10][track_side];
  ASTERISM_KEEP_LOOP
  for (int column = 0; column < track_side; ++column) {
    float s[10] = {};
    ASTERISM_UNROLL
    for (int row = 0; row < track_side; ++row) {
      const std::ptrdiff_t at = row * stride + column;
      const float w = weights[at], t = values[at];
      const float x = values[at + 1] - values[at - 1], y = values[at + stride] - values[at - stride];
      const float terms[10] = {w,         w * t,     w * x,     w * y,     w * t * t,
                               w * t * x, w * t * y, w * x * x, w * x * y, w * y * y};
      ASTERISM_UNROLL
      for (int k = 0; k < 10; ++k) s[k] += terms[k];
    }
    ASTERISM_UNROLL
    for (int k = 0; k < 10; ++k) columns[k][column] = s[k];
  }
  add_patch_columns(columns, sums);
}

inline void patch_products(const TrackedPatch& patch, const float* other, Point fraction, float* sums) {
  const float *values = patch.values, *weights = patch.weights;
  const std::ptrdiff_t stride = patch.stride;
  float columns[5][track_side];
  ASTERISM_KEEP_LOOP
  for (int column = 0; column < track_side; ++column) {
    float s[5] = {};
    float upper = other[column] + (other[column + 1] - other[column]) * fraction.x;
    ASTERISM_UNROLL
    for (int row = 0; row < track_side; ++row) {
      const std::ptrdiff_t at = row * stride + column;
      const float lower = other[at + stride] + (other[at + stride + 1] - other[at + stride]) * fraction.x;
      const float v = upper + (lower - upper) * fraction.y, weighted = v * weights[at];
      upper = lower;
      s[0] += weighted;
      s[1] += weighted * values[at];
      s[2] += weighted * (values[at + 1] - values[at - 1]);
      s[3] += weighted * (values[at + stride] - values[at - stride]);
      s[4] += weighted * v;
    }
    ASTERISM_UNROLL
    for (int k = 0; k < 5; ++k) columns[k][column] = s[k];
  }
  add_patch_columns(columns, sums);
}

inline constexpr TrackingKernels tracking_table{sample_byte_line, every_other_value, keep_above,
                                                patch_moments, patch_products};
