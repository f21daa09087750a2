#pragma once

#include <vector>

namespace toy_car {

/// x is forwards, y to the car's left, and z up. The car is 4 long and centred on the origin.
struct Vector {
  float x = 0, y = 0, z = 0;
};

constexpr Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Vector operator*(Vector a, float factor) { return {a.x * factor, a.y * factor, a.z * factor}; }
constexpr float dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vector cross(Vector a, Vector b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// Flat and convex.
struct Face {
  std::vector<Vector> corners;
  Vector colour;  ///< Red, green and blue, up to 255.
};

std::vector<Face> build_model();

}  // namespace toy_car
