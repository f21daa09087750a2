#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

namespace tool {

inline constexpr int exit_success = 0, exit_input_failed = 1, exit_wrong_call = 2;

/// A command's words. Asking for a flag also declares it, so `--help` cannot fall out of step.
/// Ask for every flag, then for the operands. A wrong call ends the program.
class Arguments {
 public:
  Arguments(std::string command, std::string synopsis, std::vector<std::string> words);

  bool flag(const char* name, const char* help);
  std::optional<std::string> text(const char* name, const std::string& placeholder, const char* help);
  /// A flag that may be given many times.
  std::vector<std::string> texts(const char* name, const std::string& placeholder, const char* help);
  std::optional<int> integer(const char* name, int least, int most, const char* help);
  std::optional<float> number(const char* name, float least, float most, const char* help);

  /// `names` are in the order of the enumerators, starting at `first`.
  template <class Enum>
  std::optional<Enum> choice(const char* name, std::initializer_list<const char*> names, const char* help,
                             Enum first = {}) {
    const std::optional<int> index = index_of_choice(name, names, help);
    if (!index) return std::nullopt;
    return static_cast<Enum>(static_cast<int>(first) + *index);
  }

  /// The words that are left. Answers `--help`, and refuses flags that nobody asked for.
  std::vector<std::string> operands(std::size_t least, std::size_t most = std::size_t(-1));
  [[noreturn]] void refuse(const std::string& cause) const;

 private:
  void declare(const std::string& form, const char* help);
  std::optional<int> index_of_choice(const char* name, std::initializer_list<const char*> names,
                                     const char* help);

  std::string command_, synopsis_, help_;
  std::vector<std::string> words_, after_dashes_;
  bool wants_help_ = false;
};

}  // namespace tool
