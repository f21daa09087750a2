// UTF-8 text for people and for JSON. The tool never leaves the "C" locale, so numbers have a decimal point.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tool {

#if defined(__GNUC__) && !defined(_WIN32)
__attribute__((format(printf, 1, 2)))
#endif
std::string
format(const char* pattern, ...);

/// A finite number, and nothing after it.
std::optional<double> parse_number(const std::string& word);
bool starts_with(std::string_view text, std::string_view start);
std::string lower_case(std::string text);
/// "1 view", "2 views".
std::string counted(std::size_t count, const std::string& noun);

/// Takes a character off the front of `text`, which is not empty. A byte that is not UTF-8 gives U+FFFD.
char32_t take_character(std::string_view& text);
/// With control characters replaced, so that a name cannot break a line or steer the terminal.
std::string printable(std::string text);
/// With spaces after it, up to `width` columns of a terminal.
std::string padded(const std::string& text, std::size_t width);
/// Indented lines with their cells aligned.
std::string table(const std::vector<std::vector<std::string>>& rows);

std::string json_string(std::string_view text);
std::string json_number(double value, int decimals);

}  // namespace tool
