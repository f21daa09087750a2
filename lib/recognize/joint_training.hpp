// The default method's tables: a projection, then two codebooks.
#pragma once

#include <cstdint>
#include <vector>

#include "asterism/database.hpp"
#include "features/joint_descriptor.hpp"
#include "match/cell_quantiser.hpp"

namespace asterism {

/// Little-endian int16 weights, by rows.
inline constexpr std::size_t projection_bytes = std::size_t{2} * kernels::shape_size * shape_inputs;
inline constexpr std::size_t joint_table_bytes = projection_bytes + CellQuantiser::table_bytes;

std::vector<float> unpack_projection(Bytes tables);

Result<std::vector<std::uint8_t>> train_joint_tables(Span<const PictureView> pictures,
                                                     const DatabaseOptions& options, const Runtime& runtime);

}  // namespace asterism
