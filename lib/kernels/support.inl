/// Positive if `other` supports the leader, which is one proposal or a vector of them.
template <class T>
ASTERISM_INLINE T support_margin(const T (&leader)[6], const Proposal& other,
                                 const SupportTolerance& tolerance) {
  const T view_x = other.view.x - leader[0], view_y = other.view.y - leader[1];
  const T query_x = other.query.x - leader[2], query_y = other.query.y - leader[3];
  const T a = leader[4], b = leader[5];
  const T miss_x = a * view_x - b * view_y - query_x, miss_y = a * view_y + b * view_x - query_y;
  const T turn_x = other.factor.x - a, turn_y = other.factor.y - b;
  const T room = tolerance.floor * tolerance.floor +
                 tolerance.growth * tolerance.growth * (query_x * query_x + query_y * query_y);
  return lesser(room - (miss_x * miss_x + miss_y * miss_y),
                tolerance.factor * tolerance.factor * (a * a + b * b) - (turn_x * turn_x + turn_y * turn_y));
}

inline void sum_support(const Proposal* proposals, std::size_t count, std::size_t total,
                        const SupportTolerance& tolerance, float* sums) {
  for (std::size_t first = 0; first < count; first += lanes) {
    float columns[6][lanes];
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      const Proposal& p = proposals[lesser(first + lane, count - 1)];
      const float fields[6] = {p.view.x, p.view.y, p.query.x, p.query.y, p.factor.x, p.factor.y};
      for (int field = 0; field < 6; ++field) columns[field][lane] = fields[field];
    }
    Floats leaders[6], sum{};
    std::memcpy(leaders, columns, sizeof leaders);
    for (std::size_t i = 0; i < total; ++i) {
      sum += support_margin(leaders, proposals[i], tolerance) > 0 ? splat(proposals[i].weight) : Floats{};
    }
    std::memcpy(sums + first, &sum, lesser<std::size_t>(lanes, count - first) * sizeof(float));
  }
}

inline void mark_support(const Proposal& leader, const Proposal* proposals, std::size_t total,
                         const SupportTolerance& tolerance, std::uint8_t* __restrict marks) {
  const float fields[6] = {leader.view.x,  leader.view.y,   leader.query.x,
                           leader.query.y, leader.factor.x, leader.factor.y};
  for (std::size_t i = 0; i < total; ++i)
    marks[i] = support_margin(fields, proposals[i], tolerance) > 0 ? 1 : 0;
}

inline constexpr SupportKernels support_table{sum_support, mark_support};
