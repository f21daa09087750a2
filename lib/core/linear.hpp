#pragma once

#include <cstddef>
#include <vector>

namespace asterism {

/// Weighted linear least squares in a few unknowns, by the normal equations.
class LeastSquares {
 public:
  explicit LeastSquares(std::size_t unknowns) : size_(unknowns), sums_(unknowns * (unknowns + 1)) {}

  /// Asks that coefficients · x be `target`. There is a coefficient for each unknown.
  void add(const float* coefficients, float target, float weight = 1);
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
  std::vector<double> sums_;  ///< The upper triangle by rows, each followed by its right-hand side.
};

}  // namespace asterism
