// The duplet method's tables: PCA axes by rows, each value as 128 + duplet_axis_unit · value.
#pragma once

#include <cstdint>
#include <vector>

#include "asterism/picture.hpp"
#include "asterism/result.hpp"
#include "asterism/span.hpp"

namespace asterism {

inline constexpr std::size_t duplet_pca_size = 32;
inline constexpr float duplet_axis_unit = 127;

Bytes duplet_pca_tables();

Result<std::vector<std::uint8_t>> train_duplet_tables(Span<const PictureView> pictures,
                                                      const Runtime& runtime);

}  // namespace asterism
