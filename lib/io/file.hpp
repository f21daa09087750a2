// The little that lib/io needs from the operating system. Errors here give the cause, without the path.
#pragma once

#include <cstdint>
#include <cstdio>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "asterism/result.hpp"
#include "asterism/span.hpp"
#include "core/guard.hpp"

namespace asterism::io {

struct FileCloser {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

/// What errno says.
Error last_error();
Error about_file(const std::string& path, const Error& error);

/// Runs `work`, which returns a Result or a Status, and puts the path before any failure's message.
template <class Work>
auto on_file(const std::string& path, const Work& work) -> decltype(work()) {
  auto result = guarded(work);
  if (!result) return about_file(path, result.error());
  return result;
}

Result<File> open_to_read(const std::string& path);
Result<File> open_to_write(const std::string& path);
/// Appends to `bytes` until the file ends or there are `limit`.
Status read_up_to(std::FILE* file, std::size_t limit, std::vector<std::uint8_t>& bytes);

enum class PathKind { nothing, empty_file, file, folder, other };
PathKind kind_of(const std::string& path);
/// 0 for a pipe or a device.
std::uint64_t size_of(std::FILE* file);
/// All `size` bytes of a file, read-only. Null where that cannot be done, or would block its replacement.
std::shared_ptr<const void> map_file(std::FILE* file, std::size_t size);

/// The next version of a file, written beside it. It is also the writers' lock: one exists at a time.
/// Unless committed it is deleted, and what a killed process leaves is taken over by the next.
class Replacement {
 public:
  /// Waits for other writers, and calls `waiting` now and then if there are any.
  static Result<std::unique_ptr<Replacement>> begin(const std::string& path,
                                                    const std::function<void()>& waiting);
  ~Replacement();
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;

  Status write(Bytes bytes);
  /// Puts the contents on the disk, then takes the file's place in one step.
  Status commit();

 private:
  explicit Replacement(const std::string& target) : target_(target), draft_(target + ".asterism-draft") {}

  std::string target_, draft_;
  File file_;
  bool committed_ = false;
};

}  // namespace asterism::io
