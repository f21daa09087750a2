#include "io/file.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "asterism/io.hpp"

namespace asterism {
namespace io {

Error last_error() {
  std::string cause = std::generic_category().message(errno);
  if (cause[0] >= 'A' && cause[0] <= 'Z') cause[0] = static_cast<char>(cause[0] - 'A' + 'a');
  return {ErrorCode::io, cause};
}

Error about_file(const std::string& path, const Error& error) {
  return {error.code, path + ": " + error.message};
}

Status read_up_to(std::FILE* file, std::size_t limit, std::vector<std::uint8_t>& bytes) {
  // One byte more than the file's size meets its end without growing the buffer.
  std::uint64_t goal = size_of(file) + 1;
  while (bytes.size() < limit) {
    const std::size_t had = bytes.size();
    if (goal <= had) goal = std::uint64_t{had} * 2 + 4096;
    goal = std::min<std::uint64_t>(goal, limit);
    if (goal > bytes.max_size()) return Error{ErrorCode::too_large, "the file is too large for this machine"};
    bytes.resize(static_cast<std::size_t>(goal));
    bytes.resize(had + std::fread(bytes.data() + had, 1, bytes.size() - had, file));
    if (std::ferror(file) != 0) return last_error();
    if (bytes.size() < goal) break;
  }
  return {};
}

Status Replacement::write(Bytes bytes) {
  if (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file_.get()) == 1) return {};
  return last_error();
}

}  // namespace io

Result<std::vector<std::uint8_t>> read_file(const std::string& path, std::size_t limit) {
  return io::on_file(path, [&]() -> Result<std::vector<std::uint8_t>> {
    const Result<io::File> file = io::open_to_read(path);
    if (!file) return file.error();
    std::vector<std::uint8_t> bytes;
    if (const Status read = io::read_up_to(file->get(), limit, bytes); !read) return read.error();
    return bytes;
  });
}

Status write_file(const std::string& path, Bytes contents) {
  return io::on_file(path, [&]() -> Status {
    Result<io::File> file = io::open_to_write(path);
    if (!file) return file.error();
    const bool written =
        contents.empty() || std::fwrite(contents.data(), contents.size(), 1, file->get()) == 1;
    if (!written || std::fclose(file->release()) != 0) return io::last_error();
    return {};
  });
}

}  // namespace asterism
