#pragma once

#include <string>

namespace asterism::testing {

/// A new, empty folder with a name outside ASCII, deleted with all that it holds at the end of its scope.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  std::string operator/(const std::string& name) const { return path_ + '/' + name; }
  int file_count() const;

 private:
  std::string path_;
};

}  // namespace asterism::testing
