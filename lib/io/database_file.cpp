#include "asterism/io.hpp"
#include "io/file.hpp"

namespace asterism {
namespace {

Result<Database> read_database_file(const std::string& path, bool may_map) {
  const Result<io::File> file = io::open_to_read(path);
  if (!file) return file.error();
  const auto bytes = std::make_shared<std::vector<std::uint8_t>>();
  // Whatever else it may be, and however large, its start is enough to refuse it.
  if (const Status read = io::read_up_to(file->get(), 8, *bytes); !read) return read.error();
  if (std::string(bytes->begin(), bytes->end()) != "ASTERISM") return Database::load(*bytes);
  const std::uint64_t size = io::size_of(file->get());
  if (may_map && size > 0 && size == static_cast<std::size_t>(size)) {
    if (const std::shared_ptr<const void> mapped = io::map_file(file->get(), std::size_t(size))) {
      return Database::open_in_place({static_cast<const std::uint8_t*>(mapped.get()), std::size_t(size)},
                                     mapped);
    }
  }
  if (const Status read = io::read_up_to(file->get(), SIZE_MAX, *bytes); !read) return read.error();
  return Database::open_in_place(*bytes, bytes);
}

/// What is about to be replaced: a database or nothing. A damaged one may yet be rescued, so it stays.
Result<std::optional<Database>> read_replaceable(const std::string& path) {
  const io::PathKind kind = io::kind_of(path);
  if (kind == io::PathKind::nothing || kind == io::PathKind::empty_file) return std::optional<Database>();
  if (kind == io::PathKind::folder) return Error{ErrorCode::io, "is a folder, not a database"};
  if (kind == io::PathKind::other) return Error{ErrorCode::io, "is not an ordinary file"};
  Result<Database> database = read_database_file(path, true);
  if (!database) return Error{database.error().code, database.error().message + "; it was left as it is"};
  return std::optional<Database>(std::move(*database));
}

}  // namespace

Result<Database> open_database(const std::string& path) {
  return io::on_file(path, [&] { return read_database_file(path, true); });
}

Result<Database> load_database(const std::string& path) {
  return io::on_file(path, [&] { return read_database_file(path, false); });
}

Status update_database(const std::string& path, const std::function<Status(std::optional<Database>&)>& change,
                       std::function<void()> on_wait) {
  if (path.empty()) return Error{ErrorCode::invalid_argument, "the database's path is empty"};
  const auto replacement = io::on_file(path, [&] {
    return io::Replacement::begin(path, [&] {
      if (on_wait) std::exchange(on_wait, nullptr)();
    });
  });
  if (!replacement) return replacement.error();
  auto current = io::on_file(path, [&] { return read_replaceable(path); });
  if (!current) return current.error();
  std::optional<Database>& database = *current;
  if (Status changed = change(database); !changed || !database) return changed;
  return io::on_file(path, [&] {
    const Status saved = database->save([&](Bytes piece) { return (*replacement)->write(piece); });
    return saved ? (*replacement)->commit() : saved;
  });
}

Status save_database(const std::string& path, const Database& database) {
  return update_database(path, [&](std::optional<Database>& current) {
    current = database;
    return Status();
  });
}

}  // namespace asterism
