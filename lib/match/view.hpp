#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "asterism/geometry.hpp"
#include "asterism/picture.hpp"
#include "asterism/span.hpp"

namespace asterism {

/// A frame in units of its view's `frame_unit`.
struct PackedFrame {
  std::int16_t x, y, axis_x, axis_y;
};

/// All that is kept of an enrolled photo. It never changes, and its arrays may lie in a database file.
/// Positions are the photo's own pixels.
struct View {
  std::string_view object, name;
  std::optional<Pose> pose;
  int width = 0, height = 0;
  /// A hash of the features and thumbnail: equal for the same photo, whatever it is called.
  std::uint64_t fingerprint = 0;
  /// A hash of the whole photo's thumbnail: equal for the same photo under any mask.
  std::uint64_t source = 0;
  /// A hash of the options and tables it was learnt with.
  std::uint64_t recipe = 0;

  float frame_unit = 1;
  Span<const PackedFrame> frames;
  std::size_t descriptor_size = 0;
  Bytes descriptors;
  /// Empty unless the method has one.
  Bytes gist;

  /// Convex and clockwise on screen: around the mask, or else around the photo.
  Span<const Point> outline;
  /// The part of the photo that the outline spans. Its rows have no padding.
  PictureView thumbnail;

  /// Keeps the names and arrays alive.
  std::shared_ptr<const void> owner;

  Frame frame(std::size_t index) const {
    const auto unpack = [&](std::int16_t x, std::int16_t y) {
      return Point{float(x), float(y)} * frame_unit;
    };
    return {unpack(frames[index].x, frames[index].y), unpack(frames[index].axis_x, frames[index].axis_y)};
  }
  const std::uint8_t* descriptor(std::size_t index) const {
    return descriptors.data() + index * descriptor_size;
  }
};

/// A database's views in their canonical order, by object first. A view's number is its place here, so
/// numbers depend only on what the database holds and can break ties.
using Views = Span<const std::shared_ptr<const View>>;

/// An enrolled feature that a search found for a query feature.
struct Neighbour {
  std::uint32_t query_feature = 0, view = 0, view_feature = 0;
  float weight = 0;
};

}  // namespace asterism
