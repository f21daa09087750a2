// Wrote the files in version_1/, which every later release must open. Once a release has shipped they are
// never written again.
//   write_version_1 tests/recognize/version_1
#include <algorithm>
#include <cstdio>

#include "asterism/io.hpp"
#include "support/collection.hpp"

using namespace asterism;
using namespace asterism::testing;

namespace {

Status write_kept_file(Method method, const std::string& path) {
  DatabaseOptions options = DatabaseOptions::small();
  options.method = method;
  Database database = collection(options, 0, 1);
  Image mask(160, 120, PixelFormat::grey);
  for (int y = 10; y < 110; ++y) std::fill_n(mask.row(y) + 10, 140, std::uint8_t{255});
  const Result<Enrolment> added =
      database.add(object_photo(1), {object_name(1), "c\xC3\xB4t\xC3\xA9", Pose{30, -10}, mask});
  if (!added) return added.error();
  const Result<std::vector<std::uint8_t>> file = database.save();
  return file ? write_file(path, *file) : file.error();
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) {
    std::fputs("usage: write_version_1 FOLDER\n", stderr);
    return 2;
  }
  const std::string folder = argv[1];
  Status status = write_kept_file(Method::joint, folder + "/joint.db");
  if (status) status = write_kept_file(Method::pca_sift, folder + "/pca_sift.db");
  if (status) status = write_kept_file(Method::duplets, folder + "/duplets.db");
  if (!status) std::fprintf(stderr, "%s\n", status.error().message.c_str());
  return status ? 0 : 1;
}
