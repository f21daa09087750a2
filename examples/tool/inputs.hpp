// Turns images, folders and lists on the command line into photos to work on.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arguments.hpp"
#include "asterism/io.hpp"

namespace tool {

struct Input {
  std::string path;
  /// From the list or the subfolder. Empty for a bare image.
  std::string object{};
  std::string mask{};
  std::optional<asterism::Pose> pose{};
};

struct Inputs {
  std::vector<Input> photos;
  /// Whether anything was left out. Each cause has been reported.
  bool incomplete = false;
};

/// Whether a list's objects, poses and masks matter. Where they do not, each image is taken once.
enum class Labels { ignored, wanted };

/// Needs `paths` or `list`, and not both. A folder is searched to any depth, in the order of the names.
Inputs gather_inputs(const Arguments& arguments, const std::vector<std::string>& paths,
                     const std::optional<std::string>& list, Labels labels);

/// Ends the program if writing `output` would destroy `input`.
void refuse_overwriting(const Arguments& arguments, const std::string& input,
                        const std::optional<std::string>& output);

/// The file's name, without its folder and extension.
std::string stem_of(const std::string& path);

}  // namespace tool
