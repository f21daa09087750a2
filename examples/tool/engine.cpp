#include "engine.hpp"

#include <condition_variable>
#include <mutex>
#include <vector>

#include "console.hpp"

namespace tool {

using asterism::Runtime;

namespace {

using Work = std::function<Engine::Finish(std::size_t, const Runtime&)>;

class OrderedBatch {
 public:
  OrderedBatch(std::size_t count, std::size_t threads, asterism::Simd simd, const Work& work,
               ProgressBar& progress)
      : count_(count), simd_(simd), work_(work), progress_(progress), waiting_(8 * threads) {}

  /// Each thread's share: it works on the next item, and finishes whatever is then due.
  void serve() {
    asterism::Workspace workspace;
    std::unique_lock<std::mutex> lock(mutex_);
    while (started_ < count_) {
      const std::size_t item = started_++;
      has_room_.wait(lock, [&] { return item < finished_ + waiting_.size(); });
      lock.unlock();
      Engine::Finish finish = work_(item, {nullptr, &workspace, simd_});
      lock.lock();
      waiting_[item % waiting_.size()] = std::move(finish);
      // The slot that is due stays empty while its item is being finished, which keeps other threads out.
      while (const Engine::Finish due = std::exchange(waiting_[finished_ % waiting_.size()], nullptr)) {
        lock.unlock();
        due();
        progress_.advance();
        lock.lock();
        ++finished_;
        has_room_.notify_all();
      }
    }
  }

 private:
  std::size_t count_, started_ = 0, finished_ = 0;
  asterism::Simd simd_;
  const Work& work_;
  ProgressBar& progress_;
  std::vector<Engine::Finish> waiting_;
  std::mutex mutex_;
  std::condition_variable has_room_;
};

}  // namespace

Engine::Engine(Arguments& arguments)
    : threads_(arguments.integer("--threads", 1, 1024, "how many threads to use (default: all cores)")
                   .value_or(0)),
      simd_(arguments
                .choice<asterism::Simd>("--simd", {"baseline", "avx2", "avx512"},
                                        "the widest vector instructions to use (default: the best there are)")
                .value_or(asterism::best_simd())) {}

Runtime Engine::runtime() {
  if (!pool_) pool_.emplace(threads_);
  return {pool_->thread_count() > 1 ? &*pool_ : nullptr, &workspace_, simd_};
}

void Engine::for_each(std::size_t count, const Work& work) {
  const Runtime shared = runtime();
  ProgressBar progress(count);
  if (count == 1 || shared.executor == nullptr) {
    for (std::size_t item = 0; item < count; ++item) {
      work(item, shared)();
      progress.advance();
    }
    return;
  }
  const auto threads = std::size_t(shared.executor->thread_count());
  OrderedBatch batch(count, threads, simd_, work, progress);
  shared.executor->run(
      threads, [](void* context, std::size_t) { static_cast<OrderedBatch*>(context)->serve(); }, &batch);
}

}  // namespace tool
