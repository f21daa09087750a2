#include <algorithm>

#include "asterism/io.hpp"
#include "io/file.hpp"
#include "io/text.hpp"

namespace asterism {
namespace {

constexpr std::size_t max_list_bytes = std::size_t{1} << 28;

std::string list_place(const std::string& path, std::size_t line) {
  return path + ", line " + std::to_string(line);
}

/// Reads the records of RFC 4180, with any separator and any kind of line end.
struct RecordReader {
  std::string_view rest;
  std::size_t line = 1;

  bool take_line_end() {
    const bool ended =
        io::take_prefix(rest, "\r\n") || io::take_prefix(rest, "\n") || io::take_prefix(rest, "\r");
    line += ended ? 1 : 0;
    return ended;
  }

  /// Up to the next separator or line end.
  std::string_view take_bare(char separator) {
    const char stops[] = {separator, '\n', '\r'};
    const std::string_view bare = rest.substr(0, rest.find_first_of({stops, 3}));
    rest.remove_prefix(bare.size());
    return bare;
  }

  /// Nothing if a quote is left open, or is followed by more text.
  std::optional<std::string> take_cell(char separator) {
    while (io::take_prefix(rest, " ")) continue;
    if (!io::take_prefix(rest, "\"")) return std::string(io::trim_spaces(take_bare(separator)));
    std::string cell;
    for (;;) {
      cell += take_bare('"');
      if (rest.empty()) return std::nullopt;
      if (take_line_end()) {
        cell += '\n';
      } else if (io::take_prefix(rest, "\"\"")) {
        cell += '"';
      } else {
        break;
      }
    }
    rest.remove_prefix(1);
    if (!io::trim_spaces(take_bare(separator)).empty()) return std::nullopt;
    return std::string(io::trim_spaces(cell));
  }

  /// Without the empty cells at its end. A line end as `separator` makes the line one cell.
  std::optional<std::vector<std::string>> take_record(char separator) {
    std::vector<std::string> cells;
    do {
      std::optional<std::string> cell = take_cell(separator);
      if (!cell) return std::nullopt;
      cells.push_back(std::move(*cell));
    } while (!take_line_end() && io::take_prefix(rest, {&separator, 1}));
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    return cells;
  }
};

struct ListHeader {
  std::vector<std::string> columns;
  char separator = '\n';
  RecordReader below;
  std::size_t line = 0;
};

/// The header is the first line with a cell named `image`, and what sets that cell apart is the separator.
/// A list of one column has none, so commas in its file names are safe.
std::optional<ListHeader> find_list_header(std::string_view text) {
  for (RecordReader start{text}; !start.rest.empty() && start.line <= 100; start.take_line_end()) {
    for (const char separator : {'\t', ';', ','}) {
      RecordReader reader = start;
      std::vector<std::string> columns = reader.take_record(separator).value_or(std::vector<std::string>());
      for (std::string& column : columns) column = io::ascii_lower_case(std::move(column));
      if (std::find(columns.begin(), columns.end(), "image") == columns.end()) continue;
      const bool separated = start.rest.find(separator) < start.rest.size() - reader.rest.size();
      return ListHeader{std::move(columns), separated ? separator : '\n', reader, start.line};
    }
    start.take_bare('\n');
  }
  return std::nullopt;
}

/// A no-break space would make two objects of names that look the same.
void make_spaces_plain(std::string& name) {
  std::string plain;
  for (std::string_view rest = name; !rest.empty();) {
    if (io::take_prefix(rest, "\xC2\xA0")) {
      plain += ' ';
    } else {
      plain += rest[0];
      rest.remove_prefix(1);
    }
  }
  name = std::move(plain);
}

bool repeats_list_header(const std::vector<std::string>& cells, const std::vector<std::string>& columns) {
  return std::equal(cells.begin(), cells.end(), columns.begin(), columns.end(),
                    [](const std::string& a, const std::string& b) { return io::ascii_lower_case(a) == b; });
}

}  // namespace

Result<ImageList> ImageList::parse(std::string_view text, const std::string& path) {
  const auto refuse = [&](const std::string& place, const std::string& cause) {
    return io::about_file(place, {ErrorCode::corrupt, cause});
  };
  io::take_prefix(text, "\xEF\xBB\xBF");
  if (text.find('\0') != std::string_view::npos) {
    return refuse(path, "not UTF-8 text (UTF-16, or a workbook?); save it as \"CSV UTF-8\"");
  }
  if (const std::size_t bad = io::first_invalid_utf8(text); bad < text.size()) {
    RecordReader lines{text.substr(0, bad)};
    do lines.take_bare('\n');
    while (lines.take_line_end());
    return refuse(list_place(path, lines.line), "not UTF-8 text; save it as \"CSV UTF-8\"");
  }
  std::optional<ListHeader> header = find_list_header(text);
  if (!header) return refuse(path, "no header line with a column named \"image\"");

  ImageList list;
  list.path_ = path;
  list.columns_ = std::move(header->columns);
  for (const char* column : {"image", "object", "azimuth", "elevation", "mask"}) {
    if (std::count(list.columns_.begin(), list.columns_.end(), column) > 1) {
      return refuse(list_place(path, header->line), "two columns are named \"" + std::string(column) + '"');
    }
  }
  const auto object_column =
      std::size_t(std::find(list.columns_.begin(), list.columns_.end(), "object") - list.columns_.begin());
  for (RecordReader& reader = header->below; !reader.rest.empty();) {
    const std::size_t line = reader.line;
    std::optional<std::vector<std::string>> cells = reader.take_record(header->separator);
    if (!cells) return refuse(list_place(path, line), "a quoted cell does not end with its closing quote");
    if (cells->size() > list.columns_.size()) {
      return refuse(list_place(path, line),
                    std::to_string(cells->size()) + " cells, but the header names " +
                        std::to_string(list.columns_.size()) +
                        "; put quotes around a name or number that holds the separator");
    }
    if (cells->empty() || repeats_list_header(*cells, list.columns_)) continue;
    if (object_column < cells->size()) make_spaces_plain((*cells)[object_column]);
    list.rows_.push_back({line, std::move(*cells)});
    list.has_elevations_ = list.has_elevations_ || !list.text(list.size() - 1, "elevation").empty();
  }
  return list;
}

bool ImageList::has(std::string_view column) const {
  return std::find(columns_.begin(), columns_.end(), column) != columns_.end();
}

std::string ImageList::text(std::size_t row, std::string_view column) const {
  const std::vector<std::string>& cells = rows_[row].cells;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (columns_[i] == column) return cells[i];
  }
  return {};
}

std::string ImageList::path(std::size_t row, std::string_view column) const {
  std::string name = text(row, column);
  if (name.empty() || name[0] == '/') return name;
#ifdef _WIN32
  if (name[0] == '\\' || (name.size() > 1 && name[1] == ':')) return name;
  return path_.substr(0, path_.find_last_of("/\\:") + 1) + name;
#else
  const std::string folder = path_.substr(0, path_.rfind('/') + 1);
  // A list made on Windows, unless the file really has a backslash in its name.
  if (name.find('\\') != std::string::npos && io::kind_of(folder + name) == io::PathKind::nothing) {
    std::replace(name.begin(), name.end(), '\\', '/');
  }
  return folder + name;
#endif
}

Result<std::optional<float>> ImageList::number(std::size_t row, std::string_view column) const {
  const std::string cell = text(row, column);
  if (cell.empty()) return std::optional<float>();
  std::string_view digits = cell;
  io::take_suffix(digits, "\xC2\xB0");  // A degree sign.
  if (const std::optional<float> value = io::parse_decimal(io::trim_spaces(digits))) return value;
  return io::about_file(place(row),
                        {ErrorCode::corrupt, std::string(column) + " \"" + cell + "\" is not a number"});
}

Result<std::optional<Pose>> ImageList::pose(std::size_t row) const {
  const auto azimuth = number(row, "azimuth"), elevation = number(row, "elevation");
  if (!azimuth) return azimuth.error();
  if (!elevation) return elevation.error();
  const auto refuse = [&](const std::string& cause) {
    return io::about_file(place(row), {ErrorCode::invalid_argument, cause});
  };
  if (!*azimuth && !*elevation) return std::optional<Pose>();
  if (!*azimuth) return refuse("an elevation with no azimuth");
  if (!*elevation && has_elevations_) return refuse("an azimuth with no elevation, which other rows have");
  const Pose pose{**azimuth, elevation->value_or(0.0F)};
  if (pose.elevation < -90 || pose.elevation > 90) {
    return refuse("elevation " + text(row, "elevation") + " is not from -90 to 90");
  }
  return std::optional<Pose>(pose);
}

std::string ImageList::place(std::size_t row) const { return list_place(path_, rows_[row].line); }

Result<ImageList> read_list(const std::string& path) {
  const Result<std::vector<std::uint8_t>> bytes = read_file(path, max_list_bytes + 1);
  if (!bytes) return bytes.error();
  if (bytes->size() > max_list_bytes) {
    return io::about_file(path, {ErrorCode::too_large, "a list may be 256 MiB at most"});
  }
  return guarded([&] {
    return ImageList::parse({reinterpret_cast<const char*>(bytes->data()), bytes->size()}, path);
  });
}

}  // namespace asterism
