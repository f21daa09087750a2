#include "asterism/geometry.hpp"

namespace asterism {

Homography Homography::inverse() const {
  // A cofactor, with indices that wrap so that no sign is needed.
  const auto cofactor = [&](int row, int column) {
    const auto at = [&](int down, int right) {
      return double{m[(row + down) % 3 * 3 + (column + right) % 3]};
    };
    return at(1, 1) * at(2, 2) - at(1, 2) * at(2, 1);
  };
  const double determinant = m[0] * cofactor(0, 0) + m[1] * cofactor(0, 1) + m[2] * cofactor(0, 2);
  Homography result;
  for (int i = 0; i < 9; ++i) result.m[i] = static_cast<float>(cofactor(i % 3, i / 3) / determinant);
  return result;
}

Similarity Homography::around(Point p) const {
  const Point image = (*this)(p);
  const Point along_x = Point{m[0], m[3]} - image * m[6], along_y = Point{m[1], m[4]} - image * m[7];
  const Point factor = Point{along_x.x + along_y.y, along_x.y - along_y.x} * (0.5f / depth(p));
  return {factor, image - complex_product(factor, p)};
}

Homography operator*(const Homography& a, const Homography& b) {
  Homography product;
  for (int row = 0; row < 9; row += 3) {
    for (int column = 0; column < 3; ++column) {
      product.m[row + column] =
          a.m[row] * b.m[column] + a.m[row + 1] * b.m[3 + column] + a.m[row + 2] * b.m[6 + column];
    }
  }
  return product;
}

}  // namespace asterism
