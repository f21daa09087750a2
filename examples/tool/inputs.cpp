#include "inputs.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "console.hpp"
#include "text.hpp"

namespace tool {
namespace {

namespace fs = std::filesystem;
using asterism::Error;
using asterism::ErrorCode;

void leave_out(Inputs& inputs, const std::string& place, const std::string& cause) {
  note(place + ": " + cause);
  inputs.incomplete = true;
}

bool is_hidden(const std::string& name) {
  return name[0] == '.' || name == "__MACOSX" || name == "@eaDir" || name == "$RECYCLE.BIN" ||
         name == "System Volume Information";
}

/// Formats that cannot be read count too: a photo must not go missing without a word.
bool is_meant_as_image(const fs::path& path) {
  const std::string extension = lower_case(path.extension().u8string());
  for (const char* known :
       {".jpg", ".jpeg", ".jpe",  ".jfif", ".png",  ".bmp", ".gif",  ".ppm", ".pgm", ".pbm",
        ".pnm", ".heic", ".heif", ".webp", ".avif", ".tif", ".tiff", ".jxl", ".jp2", ".dng"}) {
    if (extension == known) return true;
  }
  std::error_code ignored;
  if (!fs::is_regular_file(path, ignored)) return false;
  const auto start = asterism::read_file(path.u8string(), 64);
  if (!start || start->empty()) return false;
  const auto photo = asterism::decode_image(*start);
  return photo || photo.error().code != ErrorCode::unsupported;
}

/// `above` holds the folders being searched, so that a link back to one of them is not followed.
void search_folder(const fs::path& folder, const std::string& object, std::vector<fs::path> above,
                   Inputs& inputs) {
  std::error_code error;
  for (const fs::path& outer : above) {
    if (fs::equivalent(outer, folder, error)) return;
  }
  above.push_back(folder);
  std::vector<std::string> names;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    names.push_back(entry->path().filename().u8string());
  }
  if (error) leave_out(inputs, folder.u8string(), lower_case(error.message()));
  std::sort(names.begin(), names.end());
  for (const std::string& name : names) {
    if (is_hidden(name)) continue;
    const fs::path path = folder / fs::u8path(name);
    if (fs::is_directory(path, error)) {
      search_folder(path, object.empty() ? name : object, above, inputs);
    } else if (is_meant_as_image(path)) {
      inputs.photos.push_back({path.generic_u8string(), object});
    }
  }
}

asterism::Result<Input> labelled_input(const asterism::ImageList& list, std::size_t row) {
  const auto pose = list.pose(row);
  if (!pose) return pose.error();
  Input input{list.path(row, "image"), list.text(row, "object"), list.path(row, "mask"), *pose};
  // Perhaps a merged cell, meant to repeat the one above: a guess could teach the wrong object.
  if (input.object.empty() && list.has("object")) {
    return Error{ErrorCode::invalid_argument, list.place(row) + ": the object is blank"};
  }
  return input;
}

void add_listed(const asterism::ImageList& list, Labels labels, Inputs& inputs) {
  std::set<std::string> seen;
  for (std::size_t row = 0; row < list.size(); ++row) {
    const std::string path = list.path(row, "image");
    if (path.empty()) {
      leave_out(inputs, list.place(row), "the image is blank");
    } else if (labels == Labels::ignored) {
      if (seen.insert(path).second) inputs.photos.push_back({path});
    } else if (const auto input = labelled_input(list, row)) {
      inputs.photos.push_back(*input);
    } else {
      leave_out(inputs, input.error().message, "left out " + list.text(row, "image"));
    }
  }
}

}  // namespace

Inputs gather_inputs(const Arguments& arguments, const std::vector<std::string>& paths,
                     const std::optional<std::string>& list, Labels labels) {
  if (paths.empty() && !list) arguments.refuse("after the file to use, give images, folders or --list CSV");
  if (!paths.empty() && list) arguments.refuse("give either images and folders, or --list CSV");
  Inputs inputs;
  if (list) {
    const auto rows = asterism::read_list(*list);
    if (!rows) {
      report(rows.error());
      return {{}, true};
    }
    if (rows->size() == 0) leave_out(inputs, *list, "the list names no images");
    add_listed(*rows, labels, inputs);
  }
  for (const std::string& path : paths) {
    const std::size_t before = inputs.photos.size();
    if (std::error_code ignored; fs::is_directory(fs::u8path(path), ignored)) {
      search_folder(fs::u8path(path), "", {}, inputs);
      if (inputs.photos.size() == before) leave_out(inputs, path, "the folder holds no images");
    } else if (lower_case(fs::u8path(path).extension().u8string()) == ".csv") {
      leave_out(inputs, path, "a list needs --list before it");
    } else {
      inputs.photos.push_back({path});
    }
  }
  return inputs;
}

void refuse_overwriting(const Arguments& arguments, const std::string& input,
                        const std::optional<std::string>& output) {
  if (std::error_code ignored; output && fs::equivalent(fs::u8path(input), fs::u8path(*output), ignored)) {
    arguments.refuse(*output + " is an input, and would be overwritten");
  }
}

std::string stem_of(const std::string& path) { return fs::u8path(path).stem().u8string(); }

}  // namespace tool
