#include "model.hpp"

#include <array>
#include <cmath>

namespace toy_car {
namespace {

constexpr Vector paint{205, 45, 35}, glass{30, 45, 65}, rubber{28, 28, 30}, chrome{215, 215, 220};
constexpr Vector white{250, 250, 245}, amber{255, 190, 50};
/// How far a marking stands proud of what it lies on.
constexpr float lift = 0.008f;

using Quad = std::array<Vector, 4>;

/// A cut across the car at `x`, from `bottom` to `top`, with its half width at each.
struct Section {
  float x, bottom, top, lower_width, upper_width;
};

/// The six sides between two sections. Seen from outside, each starts at its bottom left and runs
/// counter-clockwise.
struct Block {
  Quad left, right, top, bottom, front, back;
};

Block block_between(const Section& front, const Section& back) {
  const auto low = [](const Section& s, float side) { return Vector{s.x, side * s.lower_width, s.bottom}; };
  const auto high = [](const Section& s, float side) { return Vector{s.x, side * s.upper_width, s.top}; };
  return {{low(front, 1), low(back, 1), high(back, 1), high(front, 1)},
          {low(back, -1), low(front, -1), high(front, -1), high(back, -1)},
          {high(front, -1), high(front, 1), high(back, 1), high(back, -1)},
          {low(back, -1), low(back, 1), low(front, 1), low(front, -1)},
          {low(front, -1), low(front, 1), high(front, 1), high(front, -1)},
          {low(back, 1), low(back, -1), high(back, -1), high(back, 1)}};
}

class Builder {
 public:
  std::vector<Face> faces;

  Block add_block(const Section& front, const Section& back, Vector colour) {
    const Block block = block_between(front, back);
    for (const Quad& quad : {block.left, block.right, block.top, block.bottom, block.front, block.back}) {
      faces.push_back({{quad[0], quad[1], quad[2]}, colour});
      faces.push_back({{quad[0], quad[2], quad[3]}, colour});
    }
    return block;
  }

  /// Paints the part of `quad` between the given shares of its width and height, and returns that part.
  Quad mark(const Quad& quad, float left, float right, float bottom, float top, Vector colour) {
    const Vector normal = cross(quad[2] - quad[0], quad[3] - quad[1]);
    const auto at = [&](float u, float v) {
      return (quad[0] * (1 - u) + quad[1] * u) * (1 - v) + (quad[3] * (1 - u) + quad[2] * u) * v +
             normal * (lift / std::sqrt(dot(normal, normal)));
    };
    const Quad part{at(left, bottom), at(right, bottom), at(right, top), at(left, top)};
    faces.push_back({{part.begin(), part.end()}, colour});
    return part;
  }

  /// Marks a place and its mirror image.
  void mark_pair(const Quad& quad, float left, float right, float bottom, float top, Vector colour) {
    mark(quad, left, right, bottom, top, colour);
    mark(quad, 1 - right, 1 - left, bottom, top, colour);
  }

  /// A racing number 4 on a white panel.
  void add_number(const Quad& quad, float left, float right) {
    const Quad panel = mark(quad, left, right, 0.2f, 0.88f, white);
    mark(panel, 0.2f, 0.35f, 0.35f, 0.85f, rubber);
    mark(panel, 0.2f, 0.85f, 0.3f, 0.45f, rubber);
    mark(panel, 0.55f, 0.7f, 0.12f, 0.7f, rubber);
  }

  void add_wheel(float x, float side) {
    constexpr int parts = 20;
    const auto rim = [&](int part, float radius, float y) {
      const float angle = 6.2831853f * float(part) / parts;
      return Vector{x + radius * std::cos(angle), side * y, -0.5f + radius * std::sin(angle)};
    };
    for (int i = 0; i < parts; ++i) {
      faces.push_back(
          {{rim(i, 0.4f, 0.6f), rim(i + 1, 0.4f, 0.6f), rim(i + 1, 0.4f, 0.92f), rim(i, 0.4f, 0.92f)},
           rubber});
      faces.push_back({{rim(0, 0, 0.92f), rim(i, 0.4f, 0.92f), rim(i + 1, 0.4f, 0.92f)}, rubber});
      if (i % 4 != 0)
        faces.push_back({{rim(0, 0, 0.93f), rim(i, 0.25f, 0.93f), rim(i + 1, 0.25f, 0.93f)}, chrome});
    }
  }
};

}  // namespace

std::vector<Face> build_model() {
  Builder car;
  const Block bonnet =
      car.add_block({1.92f, -0.55f, -0.08f, 0.75f, 0.75f}, {0.85f, -0.55f, 0.12f, 0.85f, 0.85f}, paint);
  const Block doors =
      car.add_block({0.85f, -0.55f, 0.12f, 0.85f, 0.85f}, {-1.2f, -0.55f, 0.12f, 0.85f, 0.85f}, paint);
  const Block boot =
      car.add_block({-1.2f, -0.55f, 0.12f, 0.85f, 0.85f}, {-1.92f, -0.55f, 0.06f, 0.78f, 0.78f}, paint);
  const Block screen =
      car.add_block({0.85f, 0.12f, 0.12f, 0.8f, 0.8f}, {0.35f, 0.12f, 0.7f, 0.8f, 0.65f}, paint);
  const Block cabin =
      car.add_block({0.35f, 0.12f, 0.7f, 0.8f, 0.65f}, {-0.8f, 0.12f, 0.7f, 0.8f, 0.65f}, paint);
  const Block rear =
      car.add_block({-0.8f, 0.12f, 0.7f, 0.8f, 0.65f}, {-1.35f, 0.1f, 0.1f, 0.8f, 0.8f}, paint);

  car.mark(screen.top, 0.07f, 0.93f, 0.12f, 0.9f, glass);
  car.mark(rear.top, 0.14f, 0.86f, 0.12f, 0.75f, glass);
  for (const Quad& side : {cabin.left, cabin.right}) car.mark_pair(side, 0.03f, 0.45f, 0.12f, 0.85f, glass);
  for (const Quad& top : {bonnet.top, cabin.top, boot.top})
    car.mark_pair(top, 0.34f, 0.45f, 0.14f, 0.86f, white);
  car.add_number(doors.left, 0.22f, 0.47f);
  car.add_number(doors.right, 0.53f, 0.78f);
  car.mark(doors.left, 0.55f, 0.66f, 0.72f, 0.84f, chrome);
  car.mark(doors.right, 0.34f, 0.45f, 0.72f, 0.84f, chrome);
  car.mark_pair(bonnet.front, 0.05f, 0.22f, 0.45f, 0.88f, white);
  car.mark_pair(bonnet.front, 0.3f, 0.48f, 0.4f, 0.85f, rubber);
  car.mark_pair(boot.back, 0.05f, 0.24f, 0.6f, 0.88f, amber);
  car.mark(car.mark(boot.back, 0.34f, 0.66f, 0.38f, 0.72f, white), 0.15f, 0.5f, 0.3f, 0.7f, rubber);

  car.add_block({2.02f, -0.58f, -0.44f, 0.72f, 0.72f}, {1.75f, -0.58f, -0.44f, 0.82f, 0.82f}, chrome);
  car.add_block({-1.75f, -0.58f, -0.44f, 0.84f, 0.84f}, {-2.02f, -0.58f, -0.44f, 0.76f, 0.76f}, chrome);
  car.add_block({0.7f, 0.16f, 0.28f, 1, 1}, {0.62f, 0.16f, 0.28f, 1, 1}, rubber);  // The mirrors.
  for (const float x : {1.22f, -1.15f}) {
    for (const float side : {-1.f, 1.f}) car.add_wheel(x, side);
  }
  return car.faces;
}

}  // namespace toy_car
