#pragma once

#include "asterism/dog.hpp"
#include "asterism/picture.hpp"
#include "asterism/runtime.hpp"
#include "image/pyramid.hpp"

namespace asterism {

struct Workspace::Buffers {
  Picture picture;
  ScaleSpace space;
  /// Of `picture`. Its colours are ready when features are extracted.
  Appearance appearance;
};

}  // namespace asterism
