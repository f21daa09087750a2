inline int agreeing_columns(const PlaneView<float>& frames, const AgreementTest& test,
                            std::uint32_t* columns) {
  const Point factor = test.query_from_view.factor, shift = test.query_from_view.shift;
  int count = 0;
  for (int first = 0; first < frames.width; first += lanes) {
    Floats f[8];
    for (int row = 0; row < 8; ++row) f[row] = load<Floats>(frames.data + row * frames.stride + first);
    const Floats centre_x = f[0] * factor.x - f[1] * factor.y + shift.x - f[4];
    const Floats centre_y = f[0] * factor.y + f[1] * factor.x + shift.y - f[5];
    const Floats axis_x = f[2] * factor.x - f[3] * factor.y - f[6];
    const Floats axis_y = f[2] * factor.y + f[3] * factor.x - f[7];
    const Floats x1 = centre_x - axis_x, y1 = centre_y - axis_y, x2 = centre_x + axis_x,
                 y2 = centre_y + axis_y;
    const Floats error = square_root(x1 * x1 + y1 * y1) + square_root(x2 * x2 + y2 * y2);
    const Floats away_x = f[4] - test.anchor.x, away_y = f[5] - test.anchor.y;
    const Floats allowed = (square_root(away_x * away_x + away_y * away_y) + test.slack) * test.max_error;
    const Ints agrees = error < allowed ? splat(1) : Ints{};
    for (unsigned bits = less_bits(Ints{}, agrees); bits != 0; bits &= bits - 1) {
      const int column = first + lowest_bit(bits);
      if (column < frames.width) columns[count++] = static_cast<std::uint32_t>(column);
    }
  }
  return count;
}

inline constexpr AgreementKernels agreement_table{agreeing_columns};
