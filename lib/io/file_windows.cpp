#include "io/file.hpp"

#ifdef _WIN32

#ifndef NOMINMAX
#define NOMINMAX
#endif
#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif
#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace asterism::io {
namespace {

std::wstring wide_path(const std::string& path) {
  std::wstring wide(path.size(), L'\0');
  const auto size = static_cast<int>(path.size());
  wide.resize(std::size_t(MultiByteToWideChar(CP_UTF8, 0, path.data(), size, wide.data(), size)));
  return wide;
}

Error last_windows_error() {
  switch (const DWORD code = GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
      return {ErrorCode::io, "no such file or directory"};
    case ERROR_ACCESS_DENIED:
      return {ErrorCode::io, "permission denied"};
    case ERROR_SHARING_VIOLATION:
      return {ErrorCode::io, "another program is using the file"};
    case ERROR_DISK_FULL:
      return {ErrorCode::io, "no space left on device"};
    case ERROR_INVALID_NAME:
      return {ErrorCode::io, "not a valid file name"};
    default:
      return {ErrorCode::io, "error " + std::to_string(code) + " from Windows"};
  }
}

HANDLE open_handle(const std::string& path, DWORD access, DWORD sharing, DWORD creation) {
  return CreateFileW(wide_path(path).c_str(), access, sharing | FILE_SHARE_READ | FILE_SHARE_DELETE, nullptr,
                     creation, FILE_ATTRIBUTE_NORMAL, nullptr);
}

Result<File> stream_of_handle(HANDLE handle, bool writing) {
  if (handle == INVALID_HANDLE_VALUE) return last_windows_error();
  const int descriptor =
      _open_osfhandle(reinterpret_cast<std::intptr_t>(handle), writing ? _O_WRONLY : _O_RDONLY);
  File file(descriptor < 0 ? nullptr : _fdopen(descriptor, writing ? "wb" : "rb"));
  if (file) return file;
  const Error error = last_error();
  descriptor < 0 ? CloseHandle(handle) : _close(descriptor);
  return error;
}

HANDLE handle_of_stream(std::FILE* file) { return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file))); }

}  // namespace

Result<File> open_to_read(const std::string& path) {
  if (kind_of(path) == PathKind::folder) return Error{ErrorCode::io, "is a directory"};
  return stream_of_handle(open_handle(path, GENERIC_READ, FILE_SHARE_WRITE, OPEN_EXISTING), false);
}

Result<File> open_to_write(const std::string& path) {
  return stream_of_handle(open_handle(path, GENERIC_WRITE, 0, CREATE_ALWAYS), true);
}

PathKind kind_of(const std::string& path) {
  WIN32_FILE_ATTRIBUTE_DATA about;
  if (GetFileAttributesExW(wide_path(path).c_str(), GetFileExInfoStandard, &about) == 0) {
    const DWORD code = GetLastError();
    return code == ERROR_FILE_NOT_FOUND || code == ERROR_PATH_NOT_FOUND ? PathKind::nothing : PathKind::other;
  }
  if ((about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) return PathKind::folder;
  // A link has no size of its own, and replacing it would leave the file that it names out of date.
  const bool empty = about.nFileSizeLow == 0 && about.nFileSizeHigh == 0;
  if (empty && (about.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0) return PathKind::other;
  return empty ? PathKind::empty_file : PathKind::file;
}

std::uint64_t size_of(std::FILE* file) {
  LARGE_INTEGER size;
  const HANDLE handle = handle_of_stream(file);
  const bool known = GetFileType(handle) == FILE_TYPE_DISK && GetFileSizeEx(handle, &size) != 0;
  return known ? std::uint64_t(size.QuadPart) : 0;
}

// Windows cannot replace a file while anyone has it mapped.
std::shared_ptr<const void> map_file(std::FILE*, std::size_t) { return nullptr; }

Result<std::unique_ptr<Replacement>> Replacement::begin(const std::string& path,
                                                        const std::function<void()>& waiting) {
  std::unique_ptr<Replacement> replacement(new Replacement(path));
  // Not sharing the right to write is the lock. Access is denied for a moment while a draft is deleted.
  HANDLE handle = INVALID_HANDLE_VALUE;
  for (int denials = 0; denials < 20; Sleep(10)) {
    handle = open_handle(replacement->draft_, GENERIC_WRITE, 0, CREATE_ALWAYS);
    if (handle != INVALID_HANDLE_VALUE) break;
    const DWORD code = GetLastError();
    if (code != ERROR_SHARING_VIOLATION && (code != ERROR_ACCESS_DENIED || ++denials == 20)) break;
    waiting();
  }
  Result<File> file = stream_of_handle(handle, true);
  if (!file) return Error{ErrorCode::io, "cannot write in its folder: " + file.error().message};
  replacement->file_ = std::move(*file);
  return replacement;
}

Replacement::~Replacement() {
  if (file_ && !committed_) DeleteFileW(wide_path(draft_).c_str());
}

Status Replacement::commit() {
  if (std::fflush(file_.get()) != 0) return last_error();
  if (FlushFileBuffers(handle_of_stream(file_.get())) == 0) return last_windows_error();
  const std::wstring draft = wide_path(draft_), target = wide_path(target_);
  // Readers and virus scanners hold the old file for a while.
  for (int tries = 1;
       MoveFileExW(draft.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == 0;
       ++tries) {
    const DWORD code = GetLastError();
    if (tries == 500 || (code != ERROR_ACCESS_DENIED && code != ERROR_SHARING_VIOLATION)) {
      return last_windows_error();
    }
    Sleep(10);
  }
  committed_ = true;
  return {};
}

}  // namespace asterism::io

#endif
