// Text handled without the locale.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace asterism::io {

std::string ascii_lower_case(std::string text);
/// Removes `start` from the front of `text` if it is there.
bool take_prefix(std::string_view& text, std::string_view start);
bool take_suffix(std::string_view& text, std::string_view end);
/// Less the spaces, no-break spaces and tabs around it.
std::string_view trim_spaces(std::string_view text);
/// The size of `text` if all of it is UTF-8.
std::size_t first_invalid_utf8(std::string_view text);
/// A finite number with a decimal point or comma, and perhaps an exponent.
std::optional<float> parse_decimal(std::string_view text);

}  // namespace asterism::io
