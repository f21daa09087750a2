#include "measure.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <cstdlib>

#include "support/scenes.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace bench {

using namespace asterism;

namespace {

double now_ms() {
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch())
      .count();
}

}  // namespace

void check(const Status& status) {
  if (status) return;
  std::fprintf(stderr, "%s\n", status.error().message.c_str());
  std::exit(1);
}

double once_ms(const std::function<void()>& work) {
  const double start = now_ms();
  work();
  return now_ms() - start;
}

double fastest_ms(const std::function<void()>& work) {
  const double end = now_ms() + 200;
  double fastest = once_ms(work);
  for (int runs = 1; runs < 3 || now_ms() < end; ++runs) fastest = std::min(fastest, once_ms(work));
  return fastest;
}

void print_row(const std::string& name, double ms, const std::string& remark) {
  std::printf("  %-36s %10.3f ms  %s\n", name.c_str(), ms, remark.c_str());
  std::fflush(stdout);
}

std::size_t heap_bytes() {
#if defined(__GLIBC__) && __GLIBC_MINOR__ >= 33
  const struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
#else
  return 0;
#endif
}

void print_stage_heading() {
  std::printf("  %-28s", "query, in ms");
  for (const char* title :
       {"prepare", "extract", "match", "verify", "accept", "pose", "mask", "total", "found"}) {
    std::printf("%9s", title);
  }
  std::printf("\n");
}

double print_stages(const std::string& name, const Database& database, const ImageView& photo,
                    QueryOptions options, const Runtime& runtime) {
  std::array<double, static_cast<std::size_t>(Stage::mask) + 1> times{}, best_times{};
  double last = 0, best = 1e300;
  int found = 0;
  options.on_stage_done = [&](Stage stage) {
    const double now = now_ms();
    times[static_cast<std::size_t>(stage)] += now - std::exchange(last, now);
  };
  fastest_ms([&] {
    times = {};
    const double start = last = now_ms();
    found = static_cast<int>(checked(database.query(photo, options, runtime)).detections.size());
    if (const double total = now_ms() - start; total < best) {
      best = total;
      best_times = times;
    }
  });
  std::printf("  %-28s", name.c_str());
  for (const double time : best_times) std::printf("%9.2f", time);
  std::printf("%9.2f%9d\n", best, found);
  std::fflush(stdout);
  return best;
}

Image numbered_picture(int number, int width, int height) {
  return testing::random_picture(std::uint64_t(number), width * 5 / 8, height * 5 / 8);
}

Image scene_of_three(int width, int height) {
  Image scene = testing::random_picture(1000000, width, height);
  const Point centres[] = {{0.27F, 0.3F}, {0.72F, 0.35F}, {0.5F, 0.72F}};
  for (int i = 0; i < 3; ++i) {
    const Image picture = numbered_picture(i + 1, width, height);
    const Point centre{centres[i].x * float(width), centres[i].y * float(height)};
    testing::paste(picture, testing::placed(picture, centre, 0.7F, float(25 * i - 20)), scene);
  }
  return scene;
}

}  // namespace bench
