// Kernels work in whole vectors, and so read padding that nothing wrote. None of it may reach a result.
#include "doctest/doctest.h"
#include "memory/allocations.hpp"
#include "support/collection.hpp"

using namespace asterism;
using namespace asterism::testing;

TEST_CASE("databases and answers do not depend on what memory held before") {
  const Image scene = scene_with(1, 270);
  QueryOptions options;
  options.mask = MaskKind::visible;
  for (const Method method : {Method::joint, Method::pca_sift, Method::duplets}) {
    CAPTURE(static_cast<int>(method));
    std::vector<std::uint8_t> first_file;
    std::string first_answer;
    for (const int byte : {0x00, 0x47, 0xFF}) {
      paint_allocations(byte);
      const Database database = collection({method}, 0, 2, 135);
      const std::vector<std::uint8_t> file = *database.save();
      const std::string answer = transcript(*database.query(scene, options));
      paint_allocations(-1);
      if (first_file.empty()) first_file = file;
      if (first_answer.empty()) first_answer = answer;
      CHECK((file == first_file));
      CHECK((answer == first_answer));
    }
  }
}
