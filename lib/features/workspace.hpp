#pragma once

#include "asterism/dog.hpp"
#include "asterism/picture.hpp"
#include "asterism/runtime.hpp"

namespace asterism {

struct Workspace::Buffers {
  Picture picture;
  ScaleSpace space;
};

}  // namespace asterism
