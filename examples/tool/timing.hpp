// What `features` and `segment` share: timing one stage on one photo.
#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "arguments.hpp"

namespace tool {

class StageTimer {
 public:
  /// Takes `--repeat` and `--json`.
  explicit StageTimer(Arguments& arguments);

  /// Runs `stage` as often as asked, and keeps the fastest time.
  void time(const std::function<void()>& stage);
  void print_count(const std::string& image, std::size_t count, const std::string& noun) const;

 private:
  int repeat_;
  bool json_;
  double fastest_ms_ = 0;
};

}  // namespace tool
