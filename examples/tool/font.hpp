// A small font of strokes, which stays smooth at any size.
#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "asterism/geometry.hpp"

namespace tool {

/// Capitals span y from 0 to 6, and descenders reach 8.
struct Lettering {
  std::vector<std::pair<asterism::Point, asterism::Point>> strokes;
  float width = 0;
};

/// Latin letters lose their accents, and other characters outside ASCII become boxes.
Lettering letter(std::string_view text);

}  // namespace tool
