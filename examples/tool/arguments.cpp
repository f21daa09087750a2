#include "arguments.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>

#include "text.hpp"

namespace tool {

Arguments::Arguments(std::string command, std::string synopsis, std::vector<std::string> words)
    : command_(std::move(command)), synopsis_(std::move(synopsis)), words_(std::move(words)) {
  if (const auto dashes = std::find(words_.begin(), words_.end(), "--"); dashes != words_.end()) {
    after_dashes_.assign(dashes + 1, words_.end());
    words_.erase(dashes, words_.end());
  }
  wants_help_ = std::any_of(words_.begin(), words_.end(),
                            [](const std::string& word) { return word == "--help" || word == "-h"; });
  if (wants_help_) words_.clear();
}

void Arguments::declare(const std::string& form, const char* help) {
  constexpr std::size_t column = 24;
  help_ +=
      "  " + (form.size() < column ? padded(form, column) : form + "\n  " + padded("", column)) + help + '\n';
}

bool Arguments::flag(const char* name, const char* help) {
  declare(name, help);
  const std::size_t before = words_.size();
  words_.erase(std::remove(words_.begin(), words_.end(), name), words_.end());
  return words_.size() != before;
}

std::vector<std::string> Arguments::texts(const char* name, const std::string& placeholder,
                                          const char* help) {
  declare(name + (' ' + placeholder), help);
  const std::string joined = std::string(name) + '=';
  std::vector<std::string> values, rest;
  for (std::size_t i = 0; i < words_.size(); ++i) {
    if (starts_with(words_[i], joined)) {
      values.push_back(words_[i].substr(joined.size()));
    } else if (words_[i] == name) {
      values.push_back(++i < words_.size() && !starts_with(words_[i], "--") ? words_[i] : "");
    } else {
      rest.push_back(words_[i]);
    }
  }
  if (std::count(values.begin(), values.end(), "") != 0) refuse(name + (" needs a value: " + placeholder));
  words_ = std::move(rest);
  return values;
}

std::optional<std::string> Arguments::text(const char* name, const std::string& placeholder,
                                           const char* help) {
  const std::vector<std::string> values = texts(name, placeholder, help);
  if (values.empty()) return std::nullopt;
  for (const std::string& value : values) {
    if (value != values[0]) refuse(std::string(name) + " is given twice, with different values");
  }
  return values[0];
}

std::optional<int> Arguments::integer(const char* name, int least, int most, const char* help) {
  const std::optional<std::string> word = text(name, "N", help);
  if (!word) return std::nullopt;
  const std::optional<double> value = parse_number(*word);
  if (!value || *value != std::floor(*value) || *value < least || *value > most) {
    refuse(format("%s takes a whole number from %d to %d, not \"%s\"", name, least, most, word->c_str()));
  }
  return static_cast<int>(*value);
}

std::optional<float> Arguments::number(const char* name, float least, float most, const char* help) {
  const std::optional<std::string> word = text(name, "X", help);
  if (!word) return std::nullopt;
  const std::optional<double> value = parse_number(*word);
  if (!value || float(*value) < least || float(*value) > most) {
    refuse(format("%s takes a number from %g to %g, not \"%s\"", name, least, most, word->c_str()));
  }
  return static_cast<float>(*value);
}

std::optional<int> Arguments::index_of_choice(const char* name, std::initializer_list<const char*> names,
                                              const char* help) {
  std::string all;
  for (const char* one : names) all += (all.empty() ? "" : "|") + std::string(one);
  const std::optional<std::string> word = text(name, all, help);
  if (!word) return std::nullopt;
  const auto* found = std::find(names.begin(), names.end(), *word);
  if (found == names.end()) refuse(format("%s takes %s, not \"%s\"", name, all.c_str(), word->c_str()));
  return static_cast<int>(found - names.begin());
}

std::vector<std::string> Arguments::operands(std::size_t least, std::size_t most) {
  if (wants_help_) {
    std::printf("Usage: asterism %s %s\n\n%s", command_.c_str(), synopsis_.c_str(), help_.c_str());
    std::exit(exit_success);
  }
  for (const std::string& word : words_) {
    if (word.size() > 1 && word[0] == '-') refuse("unknown option " + word);
  }
  std::vector<std::string> all = words_;
  all.insert(all.end(), after_dashes_.begin(), after_dashes_.end());
  if (all.size() < least) refuse("expected " + synopsis_.substr(0, synopsis_.find('\n')));
  if (all.size() > most) refuse("unexpected argument " + all[most]);
  if (std::count(all.begin(), all.end(), "") != 0) refuse("an argument is empty");
  return all;
}

void Arguments::refuse(const std::string& cause) const {
  std::fprintf(stderr, "asterism %s: %s\nSee: asterism %s --help\n", command_.c_str(),
               printable(cause).c_str(), command_.c_str());
  std::exit(exit_wrong_call);
}

}  // namespace tool
