#pragma once

#include "asterism/dog.hpp"
#include "asterism/features.hpp"
#include "features/workspace.hpp"

namespace asterism {

/// Every keypoint of a picture, with `size` bytes for each from `describe(space, frames)`.
template <class Describe>
Features keypoint_features(PlaneView<std::uint8_t> grey, const ScaleSpaceOptions& options,
                           const Runtime& runtime, std::size_t size, const Describe& describe) {
  ScaleSpace own;
  ScaleSpace& space = runtime.workspace != nullptr ? runtime.workspace->buffers().space : own;
  build_scale_space(grey, space, options, runtime);
  Features features{orient_keypoints(space, space.keypoints, runtime), {}, size};
  features.descriptors = describe(space, features.frames);
  return features;
}

}  // namespace asterism
