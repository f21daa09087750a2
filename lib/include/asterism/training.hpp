// Trains a method's tables on one's own photos. Only for pictures unlike everyday photos: the built-in
// tables suit those.
#pragma once

#include <cstdint>
#include <vector>

#include "asterism/database.hpp"
#include "asterism/picture.hpp"

namespace asterism {

/// Tables for Database::create with the same options, from pictures reduced to about its working size.
/// The same pictures in the same order give the same bytes everywhere. Fails if they have too few features.
Result<std::vector<std::uint8_t>> train_tables(Span<const PictureView> pictures,
                                               const DatabaseOptions& options, const Runtime& runtime = {});

}  // namespace asterism
