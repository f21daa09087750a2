// For kernels that give each patch of a batch a lane: value i of patch j lies at [i · lanes + j].

ASTERISM_INLINE Floats lane_value(const float* values, std::ptrdiff_t index) {
  return load<Floats>(values + index * lanes);
}

ASTERISM_INLINE void set_lane_value(float* values, std::ptrdiff_t index, Floats value) {
  store(values + index * lanes, value);
}

struct LaneGradient {
  Floats x, y;
};

/// At the middle of the 2×2 block whose first sample is `index`.
ASTERISM_INLINE LaneGradient block_gradient(const float* patches, int index, int side) {
  const Floats falling = lane_value(patches, index + side + 1) - lane_value(patches, index);
  const Floats rising = lane_value(patches, index + 1) - lane_value(patches, index + side);
  return {falling + rising, falling - rising};
}
