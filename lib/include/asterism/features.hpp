// What the stages hand to each other, whichever method made it.
#pragma once

#include <cstdint>
#include <vector>

#include "asterism/geometry.hpp"

namespace asterism {

/// Frames, and a descriptor of `descriptor_size` bytes for each. Signed values are stored plus 128.
struct Features {
  std::vector<Frame> frames;
  std::vector<std::uint8_t> descriptors;
  std::size_t descriptor_size = 0;

  const std::uint8_t* descriptor(std::size_t index) const {
    return descriptors.data() + index * descriptor_size;
  }
};

/// A query feature that looks like a feature of an enrolled view.
struct Match {
  Frame view, query;
  float weight = 1;  ///< How much it should count; larger is surer.
  std::uint32_t view_feature = 0, query_feature = 0;
};

/// Matches of one view that agree on where the object lies.
struct Consensus {
  std::vector<Match> matches;
  Similarity query_from_view;
  float score = 0;
};

/// What a verifier makes of one view's matches.
struct Verdict {
  float score = 0;                    ///< Ranks the view among others.
  std::vector<Consensus> placements;  ///< One for each possible copy, best first.
};

}  // namespace asterism
