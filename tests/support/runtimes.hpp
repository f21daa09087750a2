#pragma once

#include <vector>

#include "asterism/runtime.hpp"

namespace asterism::testing {

/// Runs tasks last first on the calling thread, which shows any reliance on their order or their cuts.
class BackwardExecutor : public Executor {
 public:
  int thread_count() const override { return 3; }
  void run(std::size_t count, Task task, void* context) override {
    while (count > 0) task(context, --count);
  }
};

/// Every way of running that must give what the plain baseline gives.
inline std::vector<Runtime> other_runtimes(BackwardExecutor& executor) {
  return {
      {nullptr, nullptr, Simd::avx2}, {nullptr, nullptr, Simd::avx512}, {&executor, nullptr, Simd::avx512}};
}

inline constexpr Runtime baseline_runtime{nullptr, nullptr, Simd::baseline};

}  // namespace asterism::testing
