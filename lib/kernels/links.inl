inline int nearest_link(PlaneView<float> clusters, Point centre, float limit) {
  const float *xs = clusters.data, *ys = xs + clusters.stride, *variances = ys + clusters.stride;
  int nearest = -1;
  for (int first = 0; first < clusters.width; first += lanes) {
    const Floats dx = load<Floats>(xs + first) - centre.x, dy = load<Floats>(ys + first) - centre.y;
    const Floats link = dx * dx + dy * dy + load<Floats>(variances + first);
    // Positive floats are ordered as their bits are. Few pass, since the limit is tight from the start.
    unsigned closer = less_bits(load<Ints>(&link), splat(load<std::int32_t>(&limit)));
    if (closer == 0) continue;
    float links[lanes];
    store(links, link);
    for (; closer != 0; closer &= closer - 1) {
      const int lane = lowest_bit(closer);
      if (first + lane >= clusters.width || !(links[lane] < limit)) continue;
      limit = links[lane];
      nearest = first + lane;
    }
  }
  return nearest;
}

inline constexpr LinkKernels links_table{nearest_link};
