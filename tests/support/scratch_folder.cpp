#include "support/scratch_folder.hpp"

#include <filesystem>
#include <iterator>

namespace asterism::testing {

namespace fs = std::filesystem;

ScratchFolder::ScratchFolder() {
  for (int number = 0; path_.empty() || !fs::create_directory(fs::u8path(path_)); ++number) {
    path_ = fs::temp_directory_path().generic_u8string() + "/asterism-\xC3\xA9\xE6\x98\x9F-" +
            std::to_string(number);
  }
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(fs::u8path(path_), ignored);
}

int ScratchFolder::file_count() const {
  return static_cast<int>(std::distance(fs::directory_iterator(fs::u8path(path_)), fs::directory_iterator()));
}

}  // namespace asterism::testing
