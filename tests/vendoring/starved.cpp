// Runs out of memory in a build without exceptions. With an argument, it sets a new-handler first.
#include <sys/resource.h>

#include <cstdlib>
#include <new>

#include "asterism/asterism.hpp"

int main(int argc, char** /*argv*/) {
  const asterism::Image photo(2000, 2000, asterism::PixelFormat::grey);
  asterism::QueryOptions options;
  options.working_size = 2000;
  if (argc > 1) std::set_new_handler([] { std::_Exit(42); });
  const rlimit none{0, 0};
  setrlimit(RLIMIT_CORE, &none);
  setrlimit(RLIMIT_AS, &none);
  return asterism::Database().query(photo, options) ? 0 : 1;
}
