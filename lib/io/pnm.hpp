// PBM, PGM and PPM. stb_image ignores their maximum value and swaps the bytes of 16-bit samples.
#pragma once

#include <cstdint>

#include "asterism/image.hpp"
#include "asterism/span.hpp"

namespace asterism::io {

struct PnmLayout {
  bool plain = false;   ///< Samples are written as text.
  bool bitmap = false;  ///< A sample is one bit, set for black.
  PixelFormat format = PixelFormat::grey;
  std::uint32_t width = 0, height = 0, white = 1;
  std::size_t start = 0;  ///< Where the samples begin.

  /// For a size within the limit on pixels.
  std::uint64_t least_file_size() const;
};

bool is_pnm(Bytes file);
Result<PnmLayout> read_pnm_layout(Bytes file);
/// For a file that inspect_image found complete.
Result<Image> decode_pnm(Bytes file);

}  // namespace asterism::io
