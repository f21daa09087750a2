#include "features/workspace.hpp"

namespace asterism {

Workspace::Buffers& Workspace::buffers() {
  if (!buffers_) buffers_ = {new Buffers, [](Buffers* buffers) { delete buffers; }};
  return *buffers_;
}

}  // namespace asterism
