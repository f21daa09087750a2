// Compares answers with a list's ground truth.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "asterism/io.hpp"

namespace tool {

/// One copy of an object in a photo.
struct Truth {
  std::string object, mask;
  std::optional<asterism::Pose> pose;
  std::optional<asterism::Box> box;
  std::optional<float> scale, rotation;
};

struct Question {
  std::string image;
  std::vector<Truth> present{};
  /// Names, between spaces, of objects that count neither way.
  std::string optional{};
};

/// One for each distinct image, in order. Any bad row fails the whole, since figures would be wrong without
/// it.
asterism::Result<std::vector<Question>> read_questions(const std::string& path);

enum class Figure {
  map,
  top1,
  recall,
  precision,
  false_accept,
  mask_iou,  // In percent.
  pose,
  azimuth,
  elevation,
  rotation,
  scale,
  ms
};

/// The values behind each figure.
using Scores = std::map<Figure, std::vector<double>>;

/// Fails if a true mask cannot be read.
asterism::Result<Scores> score(const Question& question, const asterism::Answer& answer);

}  // namespace tool
