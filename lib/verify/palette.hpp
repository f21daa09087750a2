// Which colours a picture has, wherever they lie. Two photos of one scene often share these when they share
// few features, so this settles the ranking among views that have little else in their favour.
#pragma once

#include <vector>

#include "asterism/picture.hpp"

namespace asterism {

/// The square roots of a histogram's shares. Empty if the picture has no colour.
using Palette = std::vector<float>;

Palette palette_of(const PictureView& picture);

/// From 0 to 1: Bhattacharyya's coefficient. Neither may be empty.
float palette_likeness(const Palette& a, const Palette& b);

}  // namespace asterism
