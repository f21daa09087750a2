// Which parts of an enrolled view are really there in a query.
#pragma once

#include "segment/mask_grid.hpp"

namespace asterism {

/// A view laid over a query.
struct Overlay {
  Colours seen, expected;
  /// The share of each cell that the object covers, if nothing hides it.
  Layer shape;
  /// 1 where a cell is wholly on the object and in the picture, and 0 elsewhere.
  Layer core;
  /// How many verified matches lie in each cell.
  Layer matches;
  /// Whether `shape` is a solid's silhouette, which changes with the viewpoint, or an exact edge.
  bool silhouette = false;
};

struct Visibility {
  Layer shares;     ///< Over a half where the object shows.
  Layer agreement;  ///< How closely the cells around each look like the view, from 0 to 1.
};

Visibility find_visible(MaskGrid& grid, Overlay overlay);

}  // namespace asterism
