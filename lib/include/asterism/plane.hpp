#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

namespace asterism {

/// One channel of an image that someone else owns.
template <class T>
struct PlaneView {
  const T* data = nullptr;
  int width = 0, height = 0;
  std::ptrdiff_t stride = 0;  ///< In elements.

  bool empty() const { return width == 0 || height == 0; }
  const T* row(int y) const { return data + y * stride; }
  T at(int x, int y) const { return row(y)[x]; }
};

/// One channel of an image. Rows start on 64-byte boundaries and are padded to the next, with 64 spare
/// bytes before the first and after the last, so that kernels can work in whole vectors.
template <class T>
class Plane {
 public:
  Plane() = default;
  Plane(int width, int height) { resize(width, height); }

  /// Keeps the memory if it is large enough. The values are unspecified afterwards.
  void resize(int width, int height) {
    const std::ptrdiff_t stride = (width + line - 1) / line * line;
    const auto needed = static_cast<std::size_t>(stride * height + 3 * line);
    if (needed > capacity_) {
      *this = Plane();
      memory_.reset(new T[needed]);
      capacity_ = needed;
      first_ = 2 * line -
               static_cast<std::ptrdiff_t>(reinterpret_cast<std::uintptr_t>(memory_.get()) % 64 / sizeof(T));
    }
    width_ = width;
    height_ = height;
    stride_ = stride;
  }

  void fill(T value) {
    for (std::size_t i = 0; i < capacity_; ++i) memory_[i] = value;
  }

  int width() const { return width_; }
  int height() const { return height_; }
  std::ptrdiff_t stride() const { return stride_; }
  bool empty() const { return width_ == 0 || height_ == 0; }
  T* row(int y) { return memory_.get() + first_ + y * stride_; }
  const T* row(int y) const { return memory_.get() + first_ + y * stride_; }
  T& at(int x, int y) { return row(y)[x]; }
  T at(int x, int y) const { return row(y)[x]; }
  PlaneView<T> view() const { return {row(0), width_, height_, stride_}; }
  operator PlaneView<T>() const { return view(); }

 private:
  static constexpr std::ptrdiff_t line = 64 / sizeof(T);

  std::unique_ptr<T[]> memory_;
  std::size_t capacity_ = 0;
  std::ptrdiff_t first_ = 0, stride_ = 0;
  int width_ = 0, height_ = 0;
};

}  // namespace asterism
