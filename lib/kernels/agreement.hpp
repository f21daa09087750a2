// Which matches agree with a hypothesis (the patch-duplet paper, eq. 23).
#pragma once

#include <cstdint>

#include "asterism/geometry.hpp"
#include "asterism/plane.hpp"
#include "asterism/runtime.hpp"

namespace asterism::kernels {

struct AgreementTest {
  Similarity query_from_view;
  Point anchor;  ///< Where the hypothesis lies in the query.
  float slack, max_error;
};

struct AgreementKernels {
  /// `frames` has a column for each match and eight rows: centre x, y and axis x, y in the view, then in
  /// the query. Its rows are padded to whole vectors. Lists the columns that agree, and counts them.
  int (*agreeing)(const PlaneView<float>& frames, const AgreementTest& test, std::uint32_t* columns);
};

const AgreementKernels& agreement_kernels(Simd simd);

}  // namespace asterism::kernels
