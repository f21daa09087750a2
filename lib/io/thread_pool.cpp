#include "asterism/thread_pool.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#ifdef __linux__
#include <sched.h>
#endif

namespace asterism {
namespace {

int usable_thread_count([[maybe_unused]] int wanted) {
#if defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)
  return 1;
#else
  if (wanted > 0) return wanted;
#if defined(__linux__) && defined(CPU_COUNT)
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
#endif
}

}  // namespace

class ThreadPool::Crew {
 public:
  explicit Crew(int threads) {
    workers_.reserve(std::size_t(threads));
    for (int i = 1; i < threads; ++i) {
#ifdef __cpp_exceptions
      try {
        workers_.emplace_back([this] { serve(); });
      } catch (const std::system_error&) {
        break;  // The system has no more threads to give; fewer do the same work.
      }
#else
      workers_.emplace_back([this] { serve(); });
#endif
    }
  }

  ~Crew() {
    stopping_ = true;
    wake_sleepers();
    for (std::thread& worker : workers_) worker.join();
  }

  int size() const { return static_cast<int>(workers_.size()) + 1; }

  void run(std::size_t count, Task task, void* context) {
    if (workers_.empty() || count < 2 || busy_.exchange(true)) {
      for (std::size_t index = 0; index < count; ++index) task(context, index);
      return;
    }
    task_ = task;
    context_ = context;
    count_ = count;
    unfinished_ = count;
    unclaimed_ = count;
    wake_sleepers();
    take_tasks();
    wait_until([this] { return unfinished_ == 0; });
    busy_ = false;
  }

 private:
  void serve() {
    while (!stopping_) {
      take_tasks();
      wait_until([this] { return unclaimed_ != 0 || stopping_; });
    }
  }

  /// The job is read only after a task is claimed, when it cannot end. So nobody waits for a late worker.
  void take_tasks() {
    for (std::size_t left = unclaimed_; left != 0;) {
      if (!unclaimed_.compare_exchange_weak(left, left - 1)) continue;
      task_(context_, count_ - left);
      if (--unfinished_ == 0) wake_sleepers();
      left = unclaimed_;
    }
  }

  template <class Condition>
  void wait_until(const Condition& condition) {
    const auto bedtime = std::chrono::steady_clock::now() + std::chrono::milliseconds(1);
    do {
      for (int look = 0; look < 2000; ++look) {
        if (condition()) return;
      }
      std::this_thread::yield();
    } while (std::chrono::steady_clock::now() < bedtime);
    std::unique_lock<std::mutex> lock(mutex_);
    ++sleepers_;
    changed_.wait(lock, condition);
    --sleepers_;
  }

  void wake_sleepers() {
    if (sleepers_ == 0) return;
    const std::lock_guard<std::mutex> lock(mutex_);
    changed_.notify_all();
  }

  Task task_ = nullptr;
  void* context_ = nullptr;
  std::size_t count_ = 0;
  std::atomic<std::size_t> unclaimed_{0}, unfinished_{0};
  std::atomic<int> sleepers_{0};
  std::atomic<bool> busy_{false}, stopping_{false};
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<std::thread> workers_;
};

ThreadPool::ThreadPool(int threads) : crew_(std::make_unique<Crew>(usable_thread_count(threads))) {}
ThreadPool::~ThreadPool() = default;
int ThreadPool::thread_count() const { return crew_->size(); }
void ThreadPool::run(std::size_t count, Task task, void* context) { crew_->run(count, task, context); }

}  // namespace asterism
