// One query on one thread and on two.
#include <cstdio>

#include "asterism/thread_pool.hpp"
#include "measure.hpp"

namespace bench {

using namespace asterism;

void threads(const Runtime& runtime) {
  ThreadPool pool(2);
  const Runtime shared{&pool, runtime.workspace, runtime.simd};
  print_row("1000 empty parallel steps", fastest_ms([&] {
              for (int step = 0; step < 1000; ++step)
                pool.run(
                    2, [](void*, std::size_t) {}, nullptr);
            }));
  Database database;
  for (int number = 1; number <= 100; ++number) {
    checked(database.add(numbered_picture(number, 640, 480), {std::to_string(number)}, runtime));
  }
  const Image scene = scene_of_three(640, 480);
  print_stage_heading();
  const double one = print_stages("one thread", database, scene, {}, runtime);
  const double two = print_stages("two threads", database, scene, {}, shared);
  std::printf("  speed-up %.2f\n", one / two);
}

}  // namespace bench
