// Times the library. tests/bench/README.md says what each part shows.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

#include "measure.hpp"

int main(int argc, char** argv) {
  std::vector<std::string> words(argv + 1, argv + argc);
  asterism::Workspace workspace;
  asterism::Runtime runtime{nullptr, &workspace};
  if (!words.empty() && (words[0] == "--baseline" || words[0] == "--avx2")) {
    runtime.simd = words[0] == "--avx2" ? asterism::Simd::avx2 : asterism::Simd::baseline;
    words.erase(words.begin());
  }
  const auto asks = [&](const char* part, std::size_t operands) {
    return words.size() == operands + 1 && words[0] == part;
  };
  if (asks("stages", 0)) {
    bench::stages(runtime);
  } else if (asks("methods", 0)) {
    bench::methods(runtime);
  } else if (asks("large-photos", 0)) {
    bench::large_photos(runtime);
  } else if (asks("threads", 0)) {
    bench::threads(runtime);
  } else if (asks("database", 1)) {
    bench::database(words[1], runtime);
  } else if (asks("generate", 3)) {
    bench::generate(words[1], std::strtoul(words[2].c_str(), nullptr, 10), words[3]);
  } else {
    std::fputs(
        "Usage: benchmarks [--baseline | --avx2] PART\n"
        "  stages | methods | large-photos | threads | database DB | generate OUT VIEWS SOURCE_DB\n",
        stderr);
    return 2;
  }
  return 0;
}
