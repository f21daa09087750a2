// What `query` has to say about one photo, for people and for programs.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "asterism/query.hpp"

namespace tool {

struct Outcome {
  std::string image;
  int width = 0, height = 0;
  asterism::Answer answer;
  /// The files written: a mask for each detection or none, and perhaps a drawing.
  std::vector<std::string> masks;
  std::string drawing;
  std::optional<asterism::Error> error;

  double decode_ms = 0, total_ms = 0;
  std::array<double, static_cast<std::size_t>(asterism::Stage::mask) + 1> stage_ms{};
};

std::string as_table(const Outcome& outcome, bool with_ranking);
/// One line.
std::string as_json(const Outcome& outcome, bool with_matches);
/// Labelled outlines and tinted masks.
asterism::Image as_drawing(const asterism::ImageView& photo, const asterism::Answer& answer);

}  // namespace tool
