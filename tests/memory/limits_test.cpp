// The heap and stack that docs/vendoring.md promises. Each test prints what it measured.
#include <algorithm>
#include <cstdio>
#include <functional>

#include "doctest/doctest.h"
#include "memory/allocations.hpp"
#include "support/collection.hpp"
#include "support/scenes.hpp"

#if defined(__linux__) && defined(ASTERISM_MEASURE_STACK)
#define MEASURES_STACK
#include <pthread.h>
#endif

using namespace asterism;
using namespace asterism::testing;

namespace {

const std::vector<std::uint8_t>& small_file() {
  static const std::vector<std::uint8_t> file = *collection(DatabaseOptions::small(), 0, 20).save();
  return file;
}

QueryOptions with_masks() {
  QueryOptions options;
  options.mask = MaskKind::visible;
  return options;
}

bool finds(const Result<Answer>& answer, int number) {
  return answer && !answer->detections.empty() && answer->detections[0].object == object_name(number);
}

void print_figure(const char* what, std::size_t bytes) {
  std::printf("%9lu bytes: %s\n", static_cast<unsigned long>(bytes), what);
}

}  // namespace

TEST_CASE("a default 640x480 query takes at most 16 MB of heap") {
  const Database database = collection({}, 0, 3, 320);
  const Image scene = scene_with(1, 640);
  const HeapMeter heap;
  CHECK(finds(database.query(scene, with_masks()), 1));
  print_figure("heap of a default query", heap.peak());
  CHECK(heap.peak() <= 16'000'000);
}

TEST_CASE("the small preset opens 20 objects and queries 320x240 frames in 1 MB of heap") {
  const Bytes file = small_file();
  const std::vector<Image> frames = {scene_with(3), to_grey(scene_with(4)), scene_with(5)};
  const HeapMeter heap;
  const Result<Database> database = Database::open_in_place(file);
  REQUIRE(database);
  print_figure("a small database of 20 objects", file.size());
  print_figure("heap of opening it in place", heap.peak());
  for (int i = 0; i < 3; ++i) CHECK(finds(database->query(frames[i], with_masks()), 3 + i));
  print_figure("heap of opening and querying it", heap.peak());
  CHECK(heap.peak() <= 1'000'000);
}

TEST_CASE("opening in place copies no view and no index") {
  const auto heap_to_open = [](Bytes file) {
    const HeapMeter heap;
    CHECK(Database::open_in_place(file));
    return heap.peak();
  };
  // Even an empty database unpacks its method's tables.
  const std::size_t empty = heap_to_open(*Database::create(DatabaseOptions::small())->save());
  CHECK(heap_to_open(small_file()) - empty < 20 * 400);
}

TEST_CASE("a workspace stops growing in a stream of frames") {
  const Database database = *Database::open_in_place(small_file());
  const Image frame = scene_with(3);
  Workspace workspace;
  const HeapMeter heap;
  CHECK(finds(database.query(frame, {}, {nullptr, &workspace}), 3));
  const std::size_t kept = heap.held();
  CHECK(finds(database.query(frame, {}, {nullptr, &workspace}), 3));
  CHECK(heap.held() == kept);
}

#ifdef MEASURES_STACK
namespace {

/// How far `work` writes into a painted stack.
std::size_t stack_reached(std::function<void()> work) {
  constexpr std::uint8_t paint = 0xA7;
  std::vector<std::uint8_t> stack(1 << 20, paint);
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  REQUIRE(pthread_attr_setstack(&attributes, stack.data(), stack.size()) == 0);
  const auto run = [](void* context) -> void* {
    (*static_cast<std::function<void()>*>(context))();
    return nullptr;
  };
  pthread_t thread{};
  REQUIRE(pthread_create(&thread, &attributes, run, &work) == 0);
  pthread_join(thread, nullptr);
  pthread_attr_destroy(&attributes);
  return std::size_t(stack.end() -
                     std::find_if(stack.begin(), stack.end(), [](int byte) { return byte != paint; }));
}

}  // namespace

TEST_CASE("the small preset queries in 32 KB of stack") {
  const Bytes file = small_file();
  const Image frame = scene_with(3);
  // The thread's own data lie on its stack too.
  const std::size_t idle = stack_reached([] {});
  for (const Simd simd : {Simd::baseline, Simd::avx2, Simd::avx512}) {
    bool found = false;
    const auto query = [&] {
      found = finds(Database::open_in_place(file)->query(frame, with_masks(), {nullptr, nullptr, simd}), 3);
    };
    const std::size_t used = stack_reached(query) - idle;
    print_figure(simd == Simd::baseline ? "stack of that, at the baseline" : "stack with wider vectors",
                 used);
    CHECK(found);
    CHECK(used <= 32'000);
  }
}
#endif
