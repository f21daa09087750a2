// The inner loop of average-link clustering.
#pragma once

#include "asterism/geometry.hpp"
#include "asterism/plane.hpp"
#include "asterism/runtime.hpp"

namespace asterism::kernels {

struct LinkKernels {
  /// The column of `clusters`, whose rows are x, y and variance, with the least squared distance from
  /// `centre` plus variance; the first of equals. -1 if none is under `limit`. Reads whole vectors.
  int (*nearest)(PlaneView<float> clusters, Point centre, float limit);
};

const LinkKernels& links_kernels(Simd simd);

}  // namespace asterism::kernels
