struct LanePoint {
  Floats x, y;
};

template <class Other>
ASTERISM_INLINE Floats lane_dot(LanePoint a, Other b) {
  return a.x * b.x + a.y * b.y;
}

ASTERISM_INLINE void add_to_lanes(float* sums, Floats value) { store(sums, load<Floats>(sums) + value); }

inline void linearise_rigid_view(const SpotRows& spots, const SightRows& sights, const RigidView& view,
                                 int count, float* slopes, const DepthRows& depths) {
  const Point way = view.way, heading = view.heading, swing = view.swing;
  const Point factor = view.correction.factor, shift = view.correction.shift;
  for (std::ptrdiff_t i = 0; i < count; i += lanes) {
    const LanePoint spot{load<Floats>(spots.x + i), load<Floats>(spots.y + i)};
    const LanePoint seen{load<Floats>(sights.x + i), load<Floats>(sights.y + i)};
    // Lift the spot into space, swing the camera round, and project.
    const auto depth = load<Floats>(spots.depth + i);
    const Floats lift = 1 - depth * view.perspective, along = lane_dot(spot, heading) * lift;
    const Floats moved = along * (swing.x - 1) + depth * swing.y,
                 new_depth = depth * swing.x - along * swing.y;
    const Floats zoom = 1 / greater(1 - new_depth * view.perspective, splat(0.3f));
    const LanePoint error{
        (spot.x * lift + moved * heading.x) * zoom - (seen.x * factor.x - seen.y * factor.y + shift.x),
        (spot.y * lift + moved * heading.y) * zoom - (seen.x * factor.y + seen.y * factor.x + shift.y)};

    LanePoint normal{load<Floats>(spots.normal_x + i), load<Floats>(spots.normal_y + i)};
    const Floats residuals[] = {lane_dot(normal, error), normal.x * error.y - normal.y * error.x};
    const Floats precisions[] = {load<Floats>(sights.precision[0] + i),
                                 load<Floats>(sights.precision[1] + i)};
    const Floats eased[] = {precisions[0] / (1 + precisions[0] * view.slack),
                            precisions[1] / (1 + precisions[1] * view.slack)};
    // Geman and McClure's weight is this squared: a stray track ends up with no say at all.
    const Floats misfit = residuals[0] * residuals[0] * eased[0] + residuals[1] * residuals[1] * eased[1];
    const Floats belief = 1 / (1 + misfit * (1 / view.outlier));
    add_to_lanes(depths.belief + i, belief * precisions[0] / (precisions[0] + 4));
    for (std::ptrdiff_t side = 0; side < 2; ++side, normal = {-normal.y, normal.x}) {
      const Floats root = square_root(eased[side]) * belief;
      const LanePoint n{normal.x * root, normal.y * root};
      // How the error grows with the way, to second order.
      const Floats own = depth - 0.5f * lane_dot(spot, way);
      const Floats outward = 0.5f * lane_dot(n, way) + lane_dot(n, spot) * view.perspective;
      const LanePoint by_way{n.x * own - spot.x * outward, n.y * own - spot.y * outward};
      const Floats row[slope_rows] = {
          -lane_dot(by_way, view.east),
          -lane_dot(by_way, view.north),
          by_way.y * way.x - by_way.x * way.y,
          lane_dot(n, spot) * (new_depth - depth) + depth * depth * lane_dot(n, way),
          -n.x,
          -n.y,
          -lane_dot(n, seen),
          n.x * seen.y - n.y * seen.x,
          residuals[side] * root};
      const Floats by_depth = lane_dot(n, heading) * swing.y;
      ASTERISM_UNROLL
      for (std::ptrdiff_t k = 0; k < slope_rows; ++k) store(slopes + (2 * k + side) * count + i, row[k]);
      ASTERISM_UNROLL
      for (std::ptrdiff_t k = 0; k < shared_unknowns; ++k)
        add_to_lanes(depths.shared + k * count + i, by_depth * row[k]);
      ASTERISM_UNROLL
      for (std::ptrdiff_t k = 0; k < own_unknowns; ++k)
        add_to_lanes(depths.own + k * count + i, by_depth * row[shared_unknowns + k]);
      add_to_lanes(depths.firmness + i, by_depth * by_depth);
      add_to_lanes(depths.residual + i, by_depth * row[slope_rows - 1]);
    }
  }
}

inline void whiten_rows(float* firmness, int rows, int count, float* values) {
  for (std::ptrdiff_t i = 0; i < count; i += lanes) {
    const Floats root = square_root(load<Floats>(firmness + i)), inverse = 1 / root;
    store(firmness + i, root);
    for (std::ptrdiff_t k = 0; k < rows; ++k)
      store(values + k * count + i, load<Floats>(values + k * count + i) * inverse);
  }
}

inline void products_of_rows(const float* values, int rows, int count, float* products) {
  // Sixteen running sums whatever the vectors' width, so that all processors add in one order.
  constexpr std::ptrdiff_t sums_count = 16, vectors = sums_count / lanes;
  for (std::ptrdiff_t first = 0; first < rows; ++first) {
    for (std::ptrdiff_t second = first; second < rows; ++second) {
      const float *a = values + first * count, *b = values + second * count;
      Floats sums[vectors] = {};
      for (std::ptrdiff_t i = 0; i < count; i += sums_count) {
        for (std::ptrdiff_t v = 0; v < vectors; ++v)
          sums[v] += load<Floats>(a + i + v * lanes) * load<Floats>(b + i + v * lanes);
      }
      float parts[sums_count], quarter[4];
      std::memcpy(parts, sums, sizeof parts);
      for (int k = 0; k < 4; ++k) quarter[k] = (parts[k] + parts[k + 8]) + (parts[k + 4] + parts[k + 12]);
      *products++ = (quarter[0] + quarter[2]) + (quarter[1] + quarter[3]);
    }
  }
}

inline void update_depths(const float* values, const float* factors, int rows, const float* root, int count,
                          float* depth) {
  for (std::ptrdiff_t i = 0; i < count; i += lanes) {
    Floats sum{};
    for (std::ptrdiff_t k = 0; k < rows; ++k) sum += load<Floats>(values + k * count + i) * factors[k];
    add_to_lanes(depth + i, -sum / load<Floats>(root + i));
  }
}

inline constexpr RigidKernels rigid_table{linearise_rigid_view, whiten_rows, products_of_rows, update_depths};
