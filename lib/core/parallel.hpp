#pragma once

#include <algorithm>
#include <cstddef>
#include <new>
#include <vector>

#include "asterism/runtime.hpp"

namespace asterism {

/// Calls `body(index)` for each index below `count`. Each call must write only its own outputs, and must
/// not use the executor itself.
template <class Body>
void parallel_for(const Runtime& runtime, std::size_t count, const Body& body) {
  if (runtime.executor == nullptr || count < 2) {
    for (std::size_t index = 0; index < count; ++index) body(index);
    return;
  }
  struct Job {
    const Body& body;
    std::vector<char> starved;
  } job{body, std::vector<char>(count)};
  const Executor::Task task = [](void* context, std::size_t index) {
    Job& shared = *static_cast<Job*>(context);
#ifdef __cpp_exceptions
    // Carried back to the calling thread, because an executor need not be able to.
    try {
      shared.body(index);
    } catch (const std::bad_alloc&) {
      shared.starved[index] = 1;
    }
#else
    shared.body(index);
#endif
  };
  runtime.executor->run(count, task, &job);
#ifdef __cpp_exceptions
  if (std::count(job.starved.begin(), job.starved.end(), 1) != 0) throw std::bad_alloc();
#endif
}

inline std::size_t range_count(const Runtime& runtime, std::size_t count, std::size_t grain) {
  const std::size_t threads = runtime.executor != nullptr ? std::max(runtime.executor->thread_count(), 1) : 1;
  return std::clamp<std::size_t>(count / grain, 1, threads);
}

/// Calls `body(first, end)` on ranges that cover `count`, one for each thread but none under `grain`.
/// The outcome must not depend on where the ranges are cut.
template <class Body>
void parallel_ranges(const Runtime& runtime, std::size_t count, std::size_t grain, const Body& body) {
  const std::size_t parts = range_count(runtime, count, grain);
  parallel_for(runtime, parts,
               [&](std::size_t part) { body(count * part / parts, count * (part + 1) / parts); });
}

/// Like parallel_ranges, with `body(first, end, results)`. Returns all the results in the ranges' order.
template <class T, class Body>
std::vector<T> parallel_collect(const Runtime& runtime, std::size_t count, std::size_t grain,
                                const Body& body) {
  const std::size_t parts = range_count(runtime, count, grain);
  std::vector<std::vector<T>> results(parts);
  parallel_for(runtime, parts, [&](std::size_t part) {
    body(count * part / parts, count * (part + 1) / parts, results[part]);
  });
  for (std::size_t part = 1; part < parts; ++part) {
    results[0].insert(results[0].end(), results[part].begin(), results[part].end());
  }
  return std::move(results[0]);
}

/// For work inside a parallel task: the same instructions, with no executor and no shared buffers.
inline Runtime serial(const Runtime& runtime) { return {nullptr, nullptr, runtime.simd}; }

}  // namespace asterism
