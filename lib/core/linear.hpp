#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

namespace asterism {

/// Weighted linear least squares in a few unknowns, by the normal equations.
class LeastSquares {
 public:
  explicit LeastSquares(std::size_t unknowns) : size_(unknowns), sums_(unknowns * (unknowns + 1)) {}

  /// Asks that coefficients · x be `target`. There is a coefficient for each unknown.
  template <std::size_t Size>
  void add(const std::array<float, Size>& coefficients, float target, float weight = 1) {
    // Whole rows of a fixed length make vectors, which is quicker than keeping to the triangle.
    double values[Size], *row = sums_.data();
    std::copy(coefficients.begin(), coefficients.end(), values);
    for (std::size_t i = 0; i < Size; ++i, row += Size + 1) {
      const double factor = weight * values[i];
      for (std::size_t j = 0; j < Size; ++j) row[j] += factor * values[j];
      row[Size] += factor * target;
    }
  }
  /// Asks that one unknown be `target`.
  void pull(std::size_t unknown, float target, float weight);
  /// Adds to the normal equations directly, on or above the diagonal. Column `unknowns` is the right-hand
  /// side.
  void add_sum(std::size_t row, std::size_t column, double value) {
    sums_[row * (size_ + 1) + column] += value;
  }
  /// False if the equations do not fix all the unknowns.
  bool solve(float* solution) const;

 private:
  std::size_t size_;
  std::vector<double> sums_;  ///< Each row ends in its right-hand side. Only the upper triangle is read.
};

}  // namespace asterism
