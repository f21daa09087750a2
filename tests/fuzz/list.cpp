// Any text as a list.
#include <cmath>
#include <cstdlib>

#include "asterism/io.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto list =
      asterism::ImageList::parse({reinterpret_cast<const char*>(data), size}, "folder/list.csv");
  if (!list) return 0;
  if (!list->has("image")) std::abort();
  for (std::size_t row = 0; row < list->size(); ++row) {
    if (list->path(row, "image").empty() != list->text(row, "image").empty()) std::abort();
    const auto pose = list->pose(row);
    if (!pose || !*pose) continue;
    if (!std::isfinite((*pose)->azimuth) || !(std::fabs((*pose)->elevation) <= 90)) std::abort();
  }
  return 0;
}
