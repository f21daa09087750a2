// Principal component analysis, with which every method's tables are trained.
#pragma once

#include <cstddef>
#include <vector>

#include "asterism/result.hpp"
#include "asterism/runtime.hpp"
#include "asterism/span.hpp"

namespace asterism {

struct PcaBasis {
  std::vector<float> mean;
  /// Orthonormal rows as long as `mean`, the widest spread first. A row's largest value is positive.
  std::vector<float> axes;
  /// Of the samples along each axis.
  std::vector<float> variances;

  const float* axis(std::size_t index) const { return axes.data() + index * mean.size(); }
};

/// Sums up samples without keeping them, in 8 bytes for each pair of dimensions. The basis depends on the
/// samples and their order alone, and is the same on every platform.
class PcaTrainer {
 public:
  explicit PcaTrainer(std::size_t dimensions);

  /// Any whole number of samples, one after another.
  void add(Span<const float> samples, const Runtime& runtime = {});
  std::size_t sample_count() const { return summed_ + pending_.size() / (dimensions_ > 0 ? dimensions_ : 1); }
  /// The `count` leading axes. Needs finite samples, more of them than axes, and no more axes than
  /// dimensions.
  Result<PcaBasis> solve(std::size_t count, const Runtime& runtime = {}) const;

 private:
  void sum_pending(const Runtime& runtime);

  std::size_t dimensions_, summed_ = 0;
  /// Sums are taken about the first block's mean, so that a large mean does not swamp the spread.
  std::vector<float> origin_, pending_;
  std::vector<double> sums_, products_;
};

}  // namespace asterism
