// Images, databases and lists as files. Optional: nothing else in the library needs it.
// Paths are UTF-8 on every system, and every error about a file starts with its path.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "asterism/database.hpp"

namespace asterism {

/// A decoded image, the way up that a viewer shows it. Copies share the pixels.
struct Photo : ImageView {
  std::shared_ptr<const void> owner;
};

/// JPEG, PNG, BMP, GIF or PNM, told apart by content. The format is grey, rgb or rgba.
/// The decoder, stb_image, is not hardened against hostile files.
Result<Photo> decode_image(Bytes file);
Result<Photo> read_image(const std::string& path);
/// A grey mask, white on the object: the opaque part of an image with transparency, else the part that is
/// not black.
Result<Image> read_mask(const std::string& path);

/// PNG or JPEG, by the path's extension. `comment` is a short ASCII text to store near the file's start.
Status write_image(const std::string& path, const ImageView& image, std::string_view comment = {});
/// A PNG of a grey image. Far faster than write_image, but it compresses only runs of one value.
Status write_mask(const std::string& path, const ImageView& mask, std::string_view comment = {});

/// Maps the file into memory where the system can. It may then be replaced, as save_database does, but
/// must not be written into while the database or a copy of it lives.
Result<Database> open_database(const std::string& path);
/// Reads the whole file, and has no more use for it.
Result<Database> load_database(const std::string& path);
/// Atomic and durable: whatever happens, the path holds the old file or the new one. Refuses to replace a
/// file that is not a database.
Status save_database(const std::string& path, const Database& database);
/// Opens, changes and saves a database while other writers wait, so that no change is lost. `change` gets
/// nothing if there is no file yet. Nothing is saved if it fails, or if it leaves nothing.
/// `on_wait` is called once if another writer is at work.
Status update_database(const std::string& path, const std::function<Status(std::optional<Database>&)>& change,
                       std::function<void()> on_wait = {});

/// A table with a column named `image`, as a spreadsheet saves it.
class ImageList {
 public:
  /// `path` names the list in errors, and its folder is where relative paths start.
  static Result<ImageList> parse(std::string_view text, const std::string& path);

  /// The number of rows below the header, empty ones left out.
  std::size_t size() const { return rows_.size(); }
  /// Columns are named in lower case.
  bool has(std::string_view column) const;
  /// Empty if there is no such column.
  std::string text(std::size_t row, std::string_view column) const;
  /// A cell that names a file, as a path to open. Empty if the cell is.
  std::string path(std::size_t row, std::string_view column) const;
  /// Nothing if the cell is empty. Takes a decimal point or a decimal comma.
  Result<std::optional<float>> number(std::size_t row, std::string_view column) const;
  /// From `azimuth` and `elevation`. A list with no elevations at all is a turntable's, at elevation 0.
  Result<std::optional<Pose>> pose(std::size_t row) const;
  /// Like "views.csv, line 7", for messages.
  std::string place(std::size_t row) const;

 private:
  struct Row {
    std::size_t line;
    std::vector<std::string> cells;
  };

  std::string path_;
  std::vector<std::string> columns_;
  std::vector<Row> rows_;
  bool has_elevations_ = false;
};

Result<ImageList> read_list(const std::string& path);

/// Reads the first `limit` bytes at most.
Result<std::vector<std::uint8_t>> read_file(const std::string& path, std::size_t limit = SIZE_MAX);
Status write_file(const std::string& path, Bytes contents);

}  // namespace asterism
