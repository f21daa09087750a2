#pragma once

#include "asterism/segment.hpp"

namespace asterism {

/// `segment` for arguments that are known to be valid. Lack of memory is the caller's to guard against.
Segmentation segment_valid(const ImageView& image, const SegmentOptions& options, const Runtime& runtime);

}  // namespace asterism
