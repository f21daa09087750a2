#include "console.hpp"

#include <cstdio>

#include "arguments.hpp"
#include "text.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace tool {
namespace {

int bar_width_on_screen = 0;

void erase_bar() {
  if (bar_width_on_screen > 0) std::fprintf(stderr, "\r%*s\r", bar_width_on_screen, "");
  bar_width_on_screen = 0;
}

}  // namespace

void print(const std::string& text) {
  erase_bar();
  std::fwrite(text.data(), 1, text.size(), stdout);
  std::fflush(stdout);
}

void note(const std::string& message) {
  erase_bar();
  std::fprintf(stderr, "asterism: %s\n", printable(message).c_str());
}

void note_waiting() { note("waiting for another run to finish with the database"); }

int report(const asterism::Error& error) {
  note(error.message);
  return exit_input_failed;
}

ProgressBar::ProgressBar(std::size_t total) : total_(total), on_terminal_(isatty(2) != 0) {}
ProgressBar::~ProgressBar() { erase_bar(); }

void ProgressBar::advance() {
  ++done_;
  if (!on_terminal_ || since_drawn_.milliseconds() < 100) return;
  since_drawn_.lap();
  constexpr std::size_t width = 30;
  const std::string bar = padded(std::string(width * done_ / total_, '#'), width);
  const double seconds_left = elapsed_.milliseconds() / 1000 * double(total_ - done_) / double(done_);
  erase_bar();
  bar_width_on_screen =
      std::fprintf(stderr, "[%s] %s of %s, %.0f s left", bar.c_str(), std::to_string(done_).c_str(),
                   std::to_string(total_).c_str(), seconds_left);
}

}  // namespace tool
