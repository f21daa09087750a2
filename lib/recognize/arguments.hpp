// Checks of what callers pass in. Each error names the value at fault.
#pragma once

#include "asterism/database.hpp"

namespace asterism {

inline constexpr std::size_t max_name_bytes = 4096;

Status validate_options(const DatabaseOptions& options);
Status validate_options(const QueryOptions& options);
Status validate_view(const ImageView& photo, const ViewLabel& label);

bool is_valid_name(std::string_view name);
/// `text` between double quotes.
std::string in_quotes(std::string_view text);

}  // namespace asterism
