// Repeats the patch-duplet paper's experiment on a rendered toy car, and goes on to harder cases.
// Prints mean absolute errors in degrees, as azimuth / elevation, in a Markdown table.
#include <cstdio>
#include <utility>

#include "experiment.hpp"

using namespace asterism;

int main() {
  std::puts("| spacing | queries | duplets, nearest | duplets, channels | duplets, refined | default |");
  std::puts("|---|---|---|---|---|---|");
  for (const int step : {10, 20, 40}) {
    const Result<Database> duplets = toy_car::enrol(step, {Method::duplets}),
                           joint = toy_car::enrol(step, {});
    if (!duplets || !joint) {
      std::fprintf(stderr, "%s\n", (duplets ? joint : duplets).error().message.c_str());
      return 1;
    }
    const std::pair<const char*, std::vector<toy_car::Shot>> trials[] = {
        {"at midpoints", toy_car::midpoints(step)},
        {"anywhere", toy_car::anywhere(step, 60)},
        {"in clutter", toy_car::in_clutter(step, 30)}};
    for (const auto& [name, shots] : trials) {
      std::printf("| %d° | %zu %s |", step, shots.size(), name);
      for (const toy_car::Errors& errors : {toy_car::measure(*duplets, shots, PoseEstimator::nearest),
                                            toy_car::measure(*duplets, shots, PoseEstimator::channels),
                                            toy_car::measure(*duplets, shots, PoseEstimator::refined),
                                            toy_car::measure(*joint, shots, PoseEstimator::refined)}) {
        std::printf(" %.2f / %.2f", errors.azimuth, errors.elevation);
        if (errors.missed > 0) std::printf(", %d missed", errors.missed);
        std::printf(" |");
      }
      std::puts("");
    }
  }
}
