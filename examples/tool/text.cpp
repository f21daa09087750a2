#include "text.hpp"

#include <algorithm>
#include <cmath>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>

namespace tool {
namespace {

constexpr char32_t replacement = 0xFFFD;

std::size_t terminal_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const char32_t c = take_character(text);
    const bool combining = c >= 0x300 && c < 0x370;
    const bool wide = (c >= 0x2E80 && c < 0xD7B0) || (c >= 0xFF00 && c < 0xFF61) || c >= 0x1F300;
    width += combining ? 0 : wide ? 2 : 1;
  }
  return width;
}

}  // namespace

std::string format(const char* pattern, ...) {
  std::string text(64, '\0');
  for (;;) {
    std::va_list values;
    va_start(values, pattern);
    const auto size = std::size_t(std::max(0, std::vsnprintf(text.data(), text.size(), pattern, values)));
    va_end(values);
    const bool fitted = size < text.size();
    text.resize(fitted ? size : size + 1);
    if (fitted) return text;
  }
}

std::optional<double> parse_number(const std::string& word) {
  char* end = nullptr;
  const double value = std::strtod(word.c_str(), &end);
  if (word.empty() || *end != '\0' || !(std::fabs(value) < 1e30)) return std::nullopt;
  return value;
}

bool starts_with(std::string_view text, std::string_view start) {
  return text.substr(0, start.size()) == start;
}

std::string lower_case(std::string text) {
  for (char& c : text) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return text;
}

std::string counted(std::size_t count, const std::string& noun) {
  return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

char32_t take_character(std::string_view& text) {
  const auto first = static_cast<unsigned char>(text[0]);
  text.remove_prefix(1);
  if (first < 0x80) return first;
  const std::size_t more = first >= 0xF0 ? 3 : first >= 0xE0 ? 2 : 1;
  if (first < 0xC0 || first > 0xF4 || text.size() < more) return replacement;
  char32_t code = first & (0x3FU >> more);
  for (const char byte : text.substr(0, more)) {
    if ((byte & 0xC0) != 0x80) return replacement;
    code = code << 6 | char32_t(byte & 0x3F);
  }
  constexpr char32_t least[] = {0, 0x80, 0x800, 0x10000};
  if (code < least[more] || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) return replacement;
  text.remove_prefix(more);
  return code;
}

std::string printable(std::string text) {
  std::replace_if(
      text.begin(), text.end(), [](unsigned char c) { return c < ' ' || c == 127; }, '?');
  return text;
}

std::string padded(const std::string& text, std::size_t width) {
  return text + std::string(width - std::min(width, terminal_width(text)), ' ');
}

std::string table(const std::vector<std::vector<std::string>>& rows) {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], terminal_width(row[i]));
  }
  std::string text;
  for (const auto& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) line += "  " + padded(printable(row[i]), widths[i]);
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

std::string json_string(std::string_view text) {
  std::string json = "\"";
  while (!text.empty()) {
    const char* start = text.data();
    const char32_t c = take_character(text);
    if (c < ' ' || c == replacement || c == 0x85 || c == 0x2028 || c == 0x2029) {  // Some end lines at these.
      json += format("\\u%04x", static_cast<unsigned>(c));
      continue;
    }
    if (c == '"' || c == '\\') json += '\\';
    json.append(start, text.data());
  }
  return json + '"';
}

std::string json_number(double value, int decimals) {
  if (!std::isfinite(value)) return "null";
  std::string text = format("%.*f", decimals, value);
  if (decimals > 0) text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text == "-0" ? "0" : text;
}

}  // namespace tool
