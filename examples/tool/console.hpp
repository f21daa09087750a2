// Results go to standard output, and everything else to standard error. One thread at a time.
#pragma once

#include <chrono>
#include <cstddef>
#include <string>

#include "asterism/result.hpp"

namespace tool {

void print(const std::string& text);
void note(const std::string& message);
void note_waiting();
/// Returns the exit status for a failed input.
int report(const asterism::Error& error);

class Stopwatch {
 public:
  double milliseconds() const {
    return std::chrono::duration<double, std::milli>(Clock::now() - start_).count();
  }
  /// Also starts again.
  double lap() {
    const double time = milliseconds();
    start_ = Clock::now();
    return time;
  }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

/// Shown only on a terminal, and only once the work has taken a moment.
class ProgressBar {
 public:
  explicit ProgressBar(std::size_t total);
  ~ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  void advance();

 private:
  std::size_t total_, done_ = 0;
  bool on_terminal_;
  Stopwatch elapsed_, since_drawn_;
};

}  // namespace tool
