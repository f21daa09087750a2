// This program's operator new counts what it hands out, and can be made to fail.
#pragma once

#include <cstddef>

namespace asterism::testing {

/// Measures the heap from its construction on. One at a time.
class HeapMeter {
 public:
  HeapMeter();
  /// The most bytes held at once, beyond those held at the start.
  std::size_t peak() const;
  std::size_t held() const;

 private:
  std::size_t start_;
};

/// While it lives, `successes` allocations succeed and the next one fails; with `for_good`, all later too.
class Shortage {
 public:
  Shortage(std::size_t successes, bool for_good);
  ~Shortage();
  Shortage(const Shortage&) = delete;
  Shortage& operator=(const Shortage&) = delete;
};

/// Fills all later allocations with `byte`, or with a negative one stops doing so.
void paint_allocations(int byte);

/// How many allocations have been asked for.
std::size_t allocation_count();

}  // namespace asterism::testing
