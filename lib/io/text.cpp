#include "io/text.hpp"

#include <algorithm>

namespace asterism::io {
namespace {

bool take_minus_sign(std::string_view& text) {
  return !take_prefix(text, "+") && (take_prefix(text, "-") || take_prefix(text, "\xE2\x88\x92"));
}

/// Appends digits to `value`, and returns how many.
int take_decimal_digits(std::string_view& text, double& value) {
  int count = 0;
  for (; !text.empty() && text[0] >= '0' && text[0] <= '9' && count < 100; text.remove_prefix(1), ++count) {
    value = value * 10 + (text[0] - '0');
  }
  return count;
}

}  // namespace

std::string ascii_lower_case(std::string text) {
  for (char& c : text) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return text;
}

bool take_prefix(std::string_view& text, std::string_view start) {
  if (text.substr(0, start.size()) != start) return false;
  text.remove_prefix(start.size());
  return true;
}

bool take_suffix(std::string_view& text, std::string_view end) {
  if (text.size() < end.size() || text.substr(text.size() - end.size()) != end) return false;
  text.remove_suffix(end.size());
  return true;
}

std::string_view trim_spaces(std::string_view text) {
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    for (const char* space : {" ", "\t", "\xC2\xA0"}) {
      take_prefix(text, space);
      take_suffix(text, space);
    }
  }
  return text;
}

std::size_t first_invalid_utf8(std::string_view text) {
  const auto byte = [&](std::size_t at) {
    return at < text.size() ? static_cast<unsigned char>(text[at]) : 0;
  };
  for (std::size_t at = 0, size = 1; at < text.size(); at += size) {
    const int first = byte(at);
    size = 1 + (first >= 0xC2) + (first >= 0xE0) + (first >= 0xF0);
    if (first >= 0x80 && (size == 1 || first > 0xF4)) return at;
    // The second byte's range rules out overlong forms, surrogates and what lies past U+10FFFF.
    const int least = first == 0xE0 ? 0xA0 : first == 0xF0 ? 0x90 : 0x80;
    const int most = first == 0xED ? 0x9F : first == 0xF4 ? 0x8F : 0xBF;
    if (size > 1 && (byte(at + 1) < least || byte(at + 1) > most)) return at;
    for (std::size_t i = 2; i < size; ++i) {
      if ((byte(at + i) & 0xC0) != 0x80) return at;
    }
  }
  return text.size();
}

std::optional<float> parse_decimal(std::string_view text) {
  const bool negative = take_minus_sign(text);
  double value = 0, exponent = 0;
  const int whole = take_decimal_digits(text, value);
  const int decimals =
      take_prefix(text, ".") || take_prefix(text, ",") ? take_decimal_digits(text, value) : 0;
  if (take_prefix(text, "e") || take_prefix(text, "E")) {
    const bool tiny = take_minus_sign(text);
    if (take_decimal_digits(text, exponent) == 0) return std::nullopt;
    if (tiny) exponent = -exponent;
  }
  if (whole + decimals == 0 || !text.empty()) return std::nullopt;
  const auto shift = static_cast<int>(std::clamp(exponent - decimals, -300.0, 100.0));
  double power = 1;
  for (int i = 0; i < std::max(shift, -shift); ++i) power *= 10;
  value = shift < 0 ? value / power : value * power;
  if (value > 1e38) return std::nullopt;
  return static_cast<float>(negative ? -value : value);
}

}  // namespace asterism::io
