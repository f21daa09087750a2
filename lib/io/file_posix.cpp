#include "io/file.hpp"

#ifndef _WIN32

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace asterism::io {
namespace {

/// With its last slash; empty for a bare name.
std::string folder_part(const std::string& path) { return path.substr(0, path.rfind('/') + 1); }

/// Replacing a link would leave the file that it names out of date.
std::string follow_links(std::string path) {
  std::string link(4096, '\0');
  for (int depth = 0; depth < 40; ++depth) {
    const ssize_t size = readlink(path.c_str(), link.data(), link.size());
    if (size <= 0) break;
    path = (link[0] == '/' ? "" : folder_part(path)) + link.substr(0, std::size_t(size));
  }
  return path;
}

Result<File> open_stream(const std::string& path, int flags) {
  const int descriptor = open(path.c_str(), flags | O_CLOEXEC, 0666);
  if (descriptor < 0) return last_error();
  File file(fdopen(descriptor, flags == O_RDONLY ? "rb" : "wb"));
  if (file) return file;
  const Error error = last_error();
  close(descriptor);
  return error;
}

Result<File> open_locked_draft(const std::string& path,
                               [[maybe_unused]] const std::function<void()>& waiting) {
  for (;;) {
    Result<File> file = open_stream(path, O_WRONLY | O_CREAT | O_NOFOLLOW);
#ifndef __EMSCRIPTEN__  // It has no file locks.
    if (!file) return file;
    const int descriptor = fileno(file->get());
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) waiting();
    while (flock(descriptor, LOCK_EX) != 0) {
      if (errno != EINTR) return last_error();
    }
    // The writer we waited for has renamed or deleted the file that we hold.
    struct stat held {
    }, named{};
    if (fstat(descriptor, &held) != 0) return last_error();
    if (stat(path.c_str(), &named) != 0 || named.st_ino != held.st_ino) continue;
#endif
    return file;
  }
}

bool flush_to_disk(int descriptor) {
#ifdef F_FULLFSYNC
  if (fcntl(descriptor, F_FULLFSYNC) == 0) return true;  // On macOS, fsync stops at the drive's cache.
#endif
  return fsync(descriptor) == 0;
}

}  // namespace

Result<File> open_to_read(const std::string& path) { return open_stream(path, O_RDONLY); }
Result<File> open_to_write(const std::string& path) {
  return open_stream(path, O_WRONLY | O_CREAT | O_TRUNC);
}

PathKind kind_of(const std::string& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return errno == ENOENT ? PathKind::nothing : PathKind::other;
  if (S_ISREG(status.st_mode)) return status.st_size == 0 ? PathKind::empty_file : PathKind::file;
  return S_ISDIR(status.st_mode) ? PathKind::folder : PathKind::other;
}

std::uint64_t size_of(std::FILE* file) {
  struct stat status {};
  return fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode) ? std::uint64_t(status.st_size) : 0;
}

std::shared_ptr<const void> map_file([[maybe_unused]] std::FILE* file, [[maybe_unused]] std::size_t size) {
#ifdef __EMSCRIPTEN__
  return nullptr;
#else
  int flags = MAP_PRIVATE;
#ifdef MAP_POPULATE
  flags |= MAP_POPULATE;  // The checksum is about to read every page.
#endif
  void* memory = mmap(nullptr, size, PROT_READ, flags, fileno(file), 0);
  if (memory == MAP_FAILED) return nullptr;
  return {memory, [size](void* mapped) { munmap(mapped, size); }};
#endif
}

Result<std::unique_ptr<Replacement>> Replacement::begin(const std::string& path,
                                                        const std::function<void()>& waiting) {
  std::unique_ptr<Replacement> replacement(new Replacement(follow_links(path)));
  const char* target = replacement->target_.c_str();
  // Renaming asks only the folder's permission, and would replace a file that its owner made read-only.
  if (access(target, W_OK) != 0 && errno != ENOENT) return last_error();
  Result<File> file = open_locked_draft(replacement->draft_, waiting);
  if (!file) return Error{ErrorCode::io, "cannot write in its folder: " + file.error().message};
  replacement->file_ = std::move(*file);
  const int descriptor = fileno(replacement->file_.get());
  if (ftruncate(descriptor, 0) != 0) return last_error();
  if (struct stat old{}; stat(target, &old) == 0 && S_ISREG(old.st_mode)) {
    // As far as we may: only root gives files away, and some file systems have no owners or modes.
    [[maybe_unused]] const bool kept = fchown(descriptor, old.st_uid, old.st_gid) == 0 ||
                                       fchown(descriptor, static_cast<uid_t>(-1), old.st_gid) == 0;
    fchmod(descriptor, (old.st_mode & 0777) | S_IWUSR);
  }
  return replacement;
}

Replacement::~Replacement() {
  if (file_ && !committed_) unlink(draft_.c_str());
}

Status Replacement::commit() {
  if (std::fflush(file_.get()) != 0 || !flush_to_disk(fileno(file_.get())) ||
      std::rename(draft_.c_str(), target_.c_str()) != 0) {
    return last_error();
  }
  committed_ = true;
  // The new name is durable only once its folder is. Not every file system can do that.
  if (const Result<File> folder = open_to_read(folder_part(target_) + "."))
    flush_to_disk(fileno(folder->get()));
  return {};
}

}  // namespace asterism::io

#endif
