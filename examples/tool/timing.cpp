#include "timing.hpp"

#include <algorithm>

#include "console.hpp"
#include "text.hpp"

namespace tool {

StageTimer::StageTimer(Arguments& arguments)
    : repeat_(arguments.integer("--repeat", 1, 1000000, "report the fastest of N runs, decoding left out")
                  .value_or(1)),
      json_(arguments.flag("--json", "print the count and the time as JSON")) {}

void StageTimer::time(const std::function<void()>& stage) {
  for (int run = 0; run < repeat_; ++run) {
    const Stopwatch stopwatch;
    stage();
    fastest_ms_ = run == 0 ? stopwatch.milliseconds() : std::min(fastest_ms_, stopwatch.milliseconds());
  }
}

void StageTimer::print_count(const std::string& image, std::size_t count, const std::string& noun) const {
  print(json_ ? "{\"count\": " + std::to_string(count) + ", \"ms\": " + json_number(fastest_ms_, 4) + "}\n"
              : printable(image) + ": " + counted(count, noun) + format(" in %.2f ms\n", fastest_ms_));
}

}  // namespace tool
