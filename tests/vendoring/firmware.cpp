// All that a small device does: it opens a database in flash, and queries a frame. Linked to be measured.
#include "asterism.hpp"

extern "C" int recognise_frame(const std::uint8_t* file, std::size_t size, const std::uint8_t* luma) {
  const auto database = asterism::Database::open_in_place({file, size});
  if (!database) return -1;
  const auto answer = database->query({luma, 320, 240});
  return answer ? static_cast<int>(answer->detections.size()) : -1;
}
