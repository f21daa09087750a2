#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "asterism/image.hpp"
#include "inputs.hpp"

namespace tool {

/// Where the drawings or the masks of a batch go: STEM.jpg, or STEM_0.png, STEM_1.png and so on.
/// Each file is marked with the photo it was made from, and only a file with the same mark is ever replaced.
/// Otherwise the stem becomes STEM-2, STEM-3 and so on.
class OutputFolder {
 public:
  enum class Kind { drawings, masks };

  /// Makes the folder if need be.
  static asterism::Result<OutputFolder> prepare(const std::string& folder, Kind kind,
                                                const std::vector<Input>& photos);

  /// Each returns the path written. Different photos may be written at once.
  asterism::Result<std::string> write_drawing(std::size_t photo, const asterism::ImageView& drawing) const;
  asterism::Result<std::string> write_mask(std::size_t photo, std::size_t number,
                                           const asterism::ImageView& mask) const;
  /// Deletes what an earlier run wrote for this photo, which would pass for this run's.
  void clear(std::size_t photo) const;

 private:
  struct Slot {
    std::string base, mark;
    std::vector<std::string> earlier;
  };

  std::vector<Slot> slots_;
};

}  // namespace tool
