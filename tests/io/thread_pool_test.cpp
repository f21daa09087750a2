#include "asterism/thread_pool.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <thread>
#include <vector>

#include "doctest/doctest.h"

using namespace asterism;

namespace {

bool runs_each_once(ThreadPool& pool, std::size_t count) {
  std::vector<int> runs(count);
  pool.run(
      count, [](void* context, std::size_t index) { ++static_cast<int*>(context)[index]; }, runs.data());
  return std::size_t(std::count(runs.begin(), runs.end(), 1)) == count;
}

}  // namespace

TEST_CASE("a pool runs each task once, job after job") {
  for (const int threads : {1, 2, 5}) {
    ThreadPool pool(threads);
    bool right = true;
    for (std::size_t job = 0; job < 2000; ++job) right = right && runs_each_once(pool, job % 13);
    CHECK(right);
  }
}

#if !defined(__EMSCRIPTEN__) || defined(__EMSCRIPTEN_PTHREADS__)

TEST_CASE("a pool wakes all its sleeping threads") {
  ThreadPool pool(3);
  REQUIRE(pool.thread_count() == 3);
  std::this_thread::sleep_for(std::chrono::milliseconds(20));
  // No task can end until all three run at once.
  std::atomic<int> arrived{0};
  const Executor::Task meet = [](void* context, std::size_t) {
    auto& count = *static_cast<std::atomic<int>*>(context);
    for (++count; count < 3;) std::this_thread::yield();
  };
  pool.run(3, meet, &arrived);
  CHECK(arrived == 3);
}

TEST_CASE("threads can share a pool") {
  ThreadPool pool(2);
  std::atomic<bool> right{true};
  const auto use = [&] {
    for (int job = 0; job < 1000; ++job) {
      if (!runs_each_once(pool, 7)) right = false;
    }
  };
  std::thread other(use);
  use();
  other.join();
  CHECK(right);
}

#endif
