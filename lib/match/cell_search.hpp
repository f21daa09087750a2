#pragma once

#include <vector>

#include "asterism/features.hpp"
#include "match/cell_quantiser.hpp"
#include "match/view.hpp"

namespace asterism {

/// The default method's search: each query feature's few nearest, weighted by how far they stand out.
/// It reads a bounded number of index entries for each, whatever the database's size.
std::vector<Neighbour> search_cells(const Features& query, const CellQuantiser& quantiser,
                                    const InvertedFile& index, Views views, Bytes wanted,
                                    const Runtime& runtime);

}  // namespace asterism
