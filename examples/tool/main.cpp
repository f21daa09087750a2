// The `asterism` tool: all of the library from the command line.
#include <cstdio>
#include <cstdlib>
#include <new>
#include <string>
#include <vector>

#include "commands.hpp"
#include "console.hpp"
#include "text.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif
#ifdef _WIN32
#include <windows.h>
// After windows.h, which it needs.
#include <shellapi.h>
#endif

namespace tool {
namespace {

struct Command {
  const char *name, *operands, *summary;
  int (*run)(Arguments&);
};

constexpr Command commands[] = {
    {"enroll", "DB (IMAGE... | DIR | --list CSV)", "Learn objects from photos, making DB or adding to it",
     enroll},
    {"query", "DB (IMAGE... | DIR | --list CSV)", "Say what is in photos, where, and from which direction",
     query},
    {"eval", "DB --list CSV", "Score the answers against a list of the right ones", eval},
    {"info", "DB", "List a database's settings and objects", info},
    {"remove", "DB OBJECT...", "Forget objects", remove},
    {"merge", "OUT DB...", "Join databases, making OUT or adding to it", merge},
    {"features", "IMAGE --kind KIND", "Extract, time and draw one kind of feature", features},
    {"segment", "IMAGE", "Cut a photo into regions (Felzenszwalb and Huttenlocher)", segment},
    {"train-pca", "OUT (IMAGE... | DIR | --list CSV)", "Train a method's tables on your own photos",
     train_pca},
};

std::string overview() {
  std::vector<std::vector<std::string>> rows;
  for (const Command& command : commands) rows.push_back({command.name, command.operands, command.summary});
  return "Usage: asterism COMMAND ...\n\n" + table(rows) +
         "\nFor a command's options: asterism COMMAND --help\n";
}

int run(std::vector<std::string> words) {
  if (words.empty()) {
    std::fputs(overview().c_str(), stderr);
    return exit_wrong_call;
  }
  if (words[0] == "help" || words[0] == "--help" || words[0] == "-h") {
    if (words.size() == 1) {
      print(overview());
      return exit_success;
    }
    words = {words[1], "--help"};
  }
  if (words[0] == "enrol") words[0] = "enroll";
  for (const Command& command : commands) {
    if (words[0] != command.name) continue;
    Arguments arguments(command.name, format("%s\n%s.", command.operands, command.summary),
                        {words.begin() + 1, words.end()});
    return command.run(arguments);
  }
  note("unknown command " + words[0] + "; see: asterism --help");
  return exit_wrong_call;
}

/// In UTF-8, without the program's name.
std::vector<std::string> command_line([[maybe_unused]] int count, [[maybe_unused]] char** words) {
#ifdef _WIN32
  SetConsoleOutputCP(CP_UTF8);
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> converted;
  for (int i = 1; i < count; ++i) {
    const int size = lstrlenW(wide[i]);
    std::string word(3 * std::size_t(size), '\0');
    word.resize(
        std::size_t(WideCharToMultiByte(CP_UTF8, 0, wide[i], size, word.data(), 3 * size, nullptr, nullptr)));
    converted.push_back(word);
  }
  LocalFree(wide);
  return converted;
#else
  return {words + (count > 0 ? 1 : 0), words + count};
#endif
}

/// glibc hands large blocks back to the system, and every photo would pay again for their page faults.
void keep_freed_memory() {
#ifdef __GLIBC__
  mallopt(M_MMAP_THRESHOLD, 16 << 20);
  mallopt(M_TRIM_THRESHOLD, 128 << 20);
#endif
}

}  // namespace
}  // namespace tool

int main(int argc, char** argv) {
  tool::keep_freed_memory();
  // A database is replaced in one step, so stopping at any moment is safe.
  std::set_new_handler([] {
    std::fputs("asterism: out of memory\n", stderr);
    std::_Exit(tool::exit_input_failed);
  });
  const int status = tool::run(tool::command_line(argc, argv));
  if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
  tool::note("the results could not be written");
  return tool::exit_input_failed;
}
