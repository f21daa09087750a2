// A view has one layout, in memory and in a file, so whatever was enrolled can be opened again.
#pragma once

#include <memory>
#include <optional>

#include "recognize/pipeline.hpp"
#include "recognize/recipe.hpp"

namespace asterism {

/// No record is shorter.
inline constexpr std::size_t view_head_bytes = 76;

void write_view(const View& view, ByteWriter& out);
/// The view points into the reader's bytes, which `owner` keeps. Nothing if a size or a value is impossible.
std::optional<View> read_view(ByteReader& in, const Recipe& recipe, Owner owner);

/// What is kept of a photo, from its analysis and a valid label.
Result<std::shared_ptr<const View>> pack_view(const Analysis& analysis, const ImageView& photo,
                                              const ViewLabel& label, const Recipe& recipe,
                                              const Runtime& runtime);
/// A copy that has memory of its own. Fails where read_view would.
Result<std::shared_ptr<const View>> copy_view(const View& view, const Recipe& recipe);

}  // namespace asterism
