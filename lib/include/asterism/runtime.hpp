// How work is carried out. Nothing here changes a result, only the time it takes.
#pragma once

#include <cstddef>
#include <memory>

namespace asterism {

/// Vector instructions. The baseline is what the compiler targets anyway: SSE2, NEON or WebAssembly SIMD.
enum class Simd { baseline, avx2, avx512 };

/// The widest set that both this build and this processor have.
Simd best_simd();

/// Spreads work over the caller's threads. asterism/thread_pool.hpp has one ready.
class Executor {
 public:
  using Task = void (*)(void* context, std::size_t index);

  virtual ~Executor() = default;
  /// How many tasks can run at once.
  virtual int thread_count() const = 0;
  /// Calls `task` once for each index below `count`, in any order, and returns when all are done.
  /// Tasks do not throw and do not call `run`.
  virtual void run(std::size_t count, Task task, void* context) = 0;
};

/// Keeps the large buffers of one call for the next, which suits a stream of frames. One call at a time.
class Workspace {
 public:
  struct Buffers;
  /// For the library's own use.
  Buffers& buffers();

 private:
  std::unique_ptr<Buffers, void (*)(Buffers*)> buffers_{nullptr, nullptr};
};

struct Runtime {
  /// Null runs everything on the calling thread.
  Executor* executor = nullptr;
  /// Null allocates afresh in every call.
  Workspace* workspace = nullptr;
  /// The widest instructions to use. What the processor lacks is never used.
  Simd simd = Simd::avx512;
};

}  // namespace asterism
