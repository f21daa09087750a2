#include "output_folder.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "text.hpp"

namespace tool {
namespace {

namespace fs = std::filesystem;
using asterism::Result;

/// A hash, so that a shared picture does not give away its owner's folders.
std::string mark_for(const std::string& photo) {
  std::error_code ignored;
  std::uint64_t hash = 0xCBF29CE484222325U;
  for (const char c : fs::absolute(fs::u8path(photo), ignored).lexically_normal().u8string()) {
    hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3U;
  }
  return format("asterism %08x%08x", unsigned(hash >> 32), unsigned(hash & 0xFFFFFFFFU));
}

bool bears_mark(const std::string& path, const std::string& mark) {
  const auto start = asterism::read_file(path, 128);
  return start && std::string(start->begin(), start->end()).find(mark) != std::string::npos;
}

/// The base of a file that could be an output of this kind; else empty.
std::string base_of_output(const fs::path& name, OutputFolder::Kind kind) {
  const std::string extension = lower_case(name.extension().u8string()), stem = name.stem().u8string();
  if (kind == OutputFolder::Kind::drawings) return extension == ".jpg" ? stem : "";
  const std::size_t last = stem.find_last_not_of("0123456789");
  return extension == ".png" && last != std::string::npos && stem[last] == '_' ? stem.substr(0, last) : "";
}

/// Leaves room for a suffix within the 255 bytes of a file name.
std::string shortened(std::string stem) {
  if (stem.size() <= 230) return stem;
  std::size_t size = 230;
  while (size > 1 && (stem[size] & 0xC0) == 0x80) --size;
  return stem.substr(0, size);
}

}  // namespace

Result<OutputFolder> OutputFolder::prepare(const std::string& folder, Kind kind,
                                           const std::vector<Input>& photos) {
  const fs::path root = fs::u8path(folder);
  std::error_code error;
  fs::create_directories(root, error);
  std::map<std::string, std::vector<std::string>> present;
  if (!error) {
    for (fs::directory_iterator entry(root, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
      present[lower_case(base_of_output(entry->path().filename(), kind))].push_back(entry->path().u8string());
    }
  }
  if (error) return asterism::Error{asterism::ErrorCode::io, folder + ": " + lower_case(error.message())};

  OutputFolder output;
  std::set<std::string> taken;  // In lower case, which many file systems do not tell from upper.
  for (const Input& photo : photos) {
    const std::string stem = shortened(stem_of(photo.path)), mark = mark_for(photo.path);
    for (int copy = 1;; ++copy) {
      const std::string base = copy == 1 ? stem : stem + '-' + std::to_string(copy), key = lower_case(base);
      if (taken.count(key) != 0) continue;
      const std::vector<std::string>& there = present[key];
      if (!std::all_of(there.begin(), there.end(),
                       [&](const std::string& file) { return bears_mark(file, mark); })) {
        continue;
      }
      taken.insert(key);
      output.slots_.push_back({(root / fs::u8path(base)).generic_u8string(), mark, there});
      break;
    }
  }
  return output;
}

Result<std::string> OutputFolder::write_drawing(std::size_t photo, const asterism::ImageView& drawing) const {
  const std::string path = slots_[photo].base + ".jpg";
  if (const auto written = asterism::write_image(path, drawing, slots_[photo].mark); !written)
    return written.error();
  return path;
}

Result<std::string> OutputFolder::write_mask(std::size_t photo, std::size_t number,
                                             const asterism::ImageView& mask) const {
  const std::string path = slots_[photo].base + '_' + std::to_string(number) + ".png";
  if (const auto written = asterism::write_mask(path, mask, slots_[photo].mark); !written)
    return written.error();
  return path;
}

void OutputFolder::clear(std::size_t photo) const {
  std::error_code ignored;
  for (const std::string& path : slots_[photo].earlier) fs::remove(fs::u8path(path), ignored);
}

}  // namespace tool
