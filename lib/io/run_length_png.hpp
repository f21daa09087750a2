#pragma once

#include <cstdint>
#include <vector>

#include "asterism/image.hpp"

namespace asterism::io {

/// A PNG of a valid grey image, compressed by runs alone. The work is a scan, and a little for each run.
std::vector<std::uint8_t> encode_run_length_png(const ImageView& grey);

}  // namespace asterism::io
