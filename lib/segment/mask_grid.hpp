// A mask is worked out on a grid of bounded size, whatever the photo's, and painted once at the end.
#pragma once

#include <array>
#include <vector>

#include "asterism/image.hpp"
#include "asterism/picture.hpp"
#include "core/polygon.hpp"
#include "kernels/visibility.hpp"

namespace asterism {

/// A value for each cell, with zeros before and after for the kernels to read.
class Layer {
 public:
  Layer() = default;
  explicit Layer(kernels::GridSize size)
      : margin_(8 * size.width + 16), values_(std::size_t(size.cells) + 2 * std::size_t(margin_)) {}

  bool empty() const { return values_.empty(); }
  operator float*() { return values_.data() + margin_; }
  operator const float*() const { return values_.data() + margin_; }

 private:
  int margin_ = 0;
  std::vector<float> values_;
};

/// Brightness, then Cb and Cr about 0.
struct Colours {
  std::array<Layer, 3> channels;

  Layer& operator[](std::size_t channel) { return channels[channel]; }
  const Layer& operator[](std::size_t channel) const { return channels[channel]; }
  kernels::ColourLayers layers() { return {channels[0], channels[1], channels[2]}; }
};

/// Square cells over part of a query picture.
class MaskGrid {
 public:
  /// Covers `box` and `margin` cells around it, with cells `cell` pixels wide.
  MaskGrid(const Box& box, float cell, int margin, Simd simd);

  kernels::GridSize size() const { return size_; }
  const kernels::VisibilityKernels& kernels() const { return *kernels_; }
  const Similarity& picture_from_grid() const { return picture_from_grid_; }
  Layer layer() const { return Layer(size_); }
  /// In the picture.
  Polygon corners() const;
  /// The cell nearest to a point of the picture, or -1 if it is off the grid.
  int cell_at(Point point) const;

  /// The mean of `plane` over each cell, plus `offset`. `centre` is a cell at which the map is typical.
  Layer sample(PlaneView<std::uint8_t> plane, const Homography& plane_from_picture, Point centre,
               float offset = 0) const;
  /// Without `with_chroma`, all is grey.
  Colours sample_colours(const PictureView& source, const Homography& source_from_picture, Point centre,
                         bool with_chroma) const;
  /// How many cells each lies inside a convex polygon of the picture; negative outside.
  Layer depth_inside(Span<const Point> polygon) const;
  /// Over about 2 to the power of `levels` cells.
  void smooth(Layer& layer, int levels);

  /// White where `shares`, interpolated, is over a half, within the part of `photo` that `picture` shows.
  Image paint(const Layer& shares, const PictureView& picture, const ImageView& photo) const;

 private:
  const kernels::VisibilityKernels* kernels_;
  Simd simd_;
  kernels::GridSize size_;
  Similarity picture_from_grid_;
  Layer scratch_;
};

/// The outer edges of a picture's pixels.
Box extent_of(const PictureView& picture);

/// There must be at least one value.
float median_of(Span<const float> values);

}  // namespace asterism
