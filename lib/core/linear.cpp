#include "core/linear.hpp"

namespace asterism {

void LeastSquares::pull(std::size_t unknown, float target, float weight) {
  sums_[unknown * (size_ + 1) + unknown] += weight;
  sums_[unknown * (size_ + 1) + size_] += double{weight} * target;
}

bool LeastSquares::solve(float* solution) const {
  // The matrix is symmetric and positive, so elimination needs no pivoting and only the upper triangle.
  const std::size_t stride = size_ + 1;
  std::vector<double> m = sums_;
  for (std::size_t i = 0; i < size_; ++i) {
    const double pivot = m[i * stride + i];
    if (!(pivot > 1e-10 * sums_[i * stride + i])) return false;
    for (std::size_t row = i + 1; row < size_; ++row) {
      const double factor = m[i * stride + row] / pivot;
      for (std::size_t j = row; j < stride; ++j) m[row * stride + j] -= factor * m[i * stride + j];
    }
  }
  for (std::size_t i = size_; i-- > 0;) {
    double& value = m[i * stride + size_];
    for (std::size_t j = i + 1; j < size_; ++j) value -= m[i * stride + j] * m[j * stride + size_];
    value /= m[i * stride + i];
    solution[i] = static_cast<float>(value);
  }
  return true;
}

}  // namespace asterism
