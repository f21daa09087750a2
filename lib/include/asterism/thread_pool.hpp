#pragma once

#include <cstddef>
#include <memory>

#include "asterism/runtime.hpp"

namespace asterism {

/// An Executor on standard threads, of which the caller's is one. The others stay awake for a millisecond
/// after each job, because a query is dozens of steps, each shorter than a sleeping thread takes to wake.
/// It may be shared: a job that finds the pool busy runs on its caller's thread alone.
class ThreadPool final : public Executor {
 public:
  /// 0 takes every core that the process may use.
  explicit ThreadPool(int threads = 0);
  ~ThreadPool() override;
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;

  int thread_count() const override;
  void run(std::size_t count, Task task, void* context) override;

 private:
  class Crew;
  std::unique_ptr<Crew> crew_;
};

}  // namespace asterism
