#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#include "arguments.hpp"
#include "asterism/runtime.hpp"
#include "asterism/thread_pool.hpp"

namespace tool {

/// The threads, buffers and instructions that a command works with.
class Engine {
 public:
  /// Takes `--threads` and `--simd`.
  explicit Engine(Arguments& arguments);

  /// For one job, spread over all the threads.
  asterism::Runtime runtime();

  /// What is left to do for an item once its slow part is done.
  using Finish = std::function<void()>;
  /// Runs `work` on an item a thread, and what it returns in the items' order, one at a time. Only a few
  /// items wait for their turn, so memory does not grow with `count`. Shows progress.
  void for_each(std::size_t count, const std::function<Finish(std::size_t, const asterism::Runtime&)>& work);

 private:
  int threads_;
  asterism::Simd simd_;
  std::optional<asterism::ThreadPool> pool_;
  asterism::Workspace workspace_;
};

}  // namespace tool
