// Every method from enrolment to masks, with where a query's time goes.
#include <cstdio>

#include "asterism/asterism.h"
#include "measure.hpp"

namespace bench {
namespace {

using namespace asterism;

constexpr int object_count = 40;

/// Object 1 has posed views, which are one picture shifted: enough to make the pose estimators work.
Database enrolled(const DatabaseOptions& options, const std::vector<Image>& pictures,
                  const Runtime& runtime) {
  Database database = checked(Database::create(options));
  for (std::size_t i = 1; i < pictures.size(); ++i)
    checked(database.add(pictures[i], {std::to_string(i + 1)}, runtime));
  const ImageView whole = pictures[0];
  for (int shift = 0; shift < 4; ++shift) {
    const ImageView view{whole.row(3 * shift), whole.width, whole.height - 9, whole.format};
    checked(database.add(view, {"1", std::to_string(shift), Pose{float(10 * shift), 0}}, runtime));
  }
  return database;
}

/// The C interface has no choice of instructions, so this always uses the best.
void time_c_interface(Bytes file, const Image& scene) {
  asterism_database* database = nullptr;
  asterism_query_options options = asterism_default_query_options();
  asterism_error error;
  const auto check_c = [&](asterism_status status) {
    if (status != ASTERISM_OK) check(Error{static_cast<ErrorCode>(status), error.message});
  };
  check_c(asterism_open_in_place(file.data(), file.size(), &database, &error));
  check_c(asterism_create_workspace(&options.workspace, &error));
  const asterism_image photo{scene.pixels.data(), scene.width, scene.height, ASTERISM_RGB, 0};
  print_row("query through the C interface", fastest_ms([&] {
              asterism_answer* answer = nullptr;
              check_c(asterism_query(database, &photo, &options, &answer, &error));
              asterism_free_answer(answer);
            }));
  asterism_free_workspace(options.workspace);
  asterism_free_database(database);
}

void time_method(const DatabaseOptions& options, const std::vector<Image>& pictures, const Image& scene,
                 const Runtime& runtime) {
  Database database;
  const double enrol_ms = once_ms([&] { database = enrolled(options, pictures, runtime); });
  const std::size_t views = database.view_count();
  print_row("enrol, for each of " + std::to_string(views) + " views", enrol_ms / double(views));
  std::vector<std::uint8_t> file;
  const double save_ms = fastest_ms([&] { file = checked(database.save()); });
  print_row("save", save_ms, std::to_string(file.size() / views / 1000) + " KB a view");
  print_row("load", fastest_ms([&] { checked(Database::load(file)); }));
  print_row("open in place", fastest_ms([&] { checked(Database::open_in_place(file)); }));
  database = checked(Database::open_in_place(file));
  time_c_interface(file, scene);

  print_stage_heading();
  print_stages("as it comes", database, scene, {}, runtime);
  print_stages("with no workspace", database, scene, {}, {nullptr, nullptr, runtime.simd});
  const auto with = [&](const char* name, auto QueryOptions::*option, auto value) {
    QueryOptions changed;
    changed.*option = value;
    print_stages(name, database, scene, changed, runtime);
  };
  with("visible masks", &QueryOptions::mask, MaskKind::visible);
  with("segment masks", &QueryOptions::mask, MaskKind::segments);
  with("pose by channels", &QueryOptions::pose, PoseEstimator::channels);
  if (options.method != Method::pca_sift) return;
  with("vote", &QueryOptions::verifier, Verifier::vote);
  with("weak geometric consistency", &QueryOptions::verifier, Verifier::wgc);
  with("hypothesis", &QueryOptions::verifier, Verifier::hypothesis);
}

}  // namespace

void methods(const Runtime& runtime) {
  DatabaseOptions pca_sift, duplets;
  pca_sift.method = Method::pca_sift;
  duplets.method = Method::duplets;
  DatabaseOptions projected = duplets;
  projected.duplet_pca = true;
  const std::pair<const char*, DatabaseOptions> choices[] = {{"default", {}},
                                                             {"small preset", DatabaseOptions::small()},
                                                             {"pca-sift", pca_sift},
                                                             {"duplets", duplets},
                                                             {"duplets with PCA", projected}};
  for (const int width : {192, 640}) {
    const int height = width * 3 / 4;
    const Image scene = scene_of_three(width, height);
    std::vector<Image> pictures;
    for (int number = 1; number <= object_count; ++number)
      pictures.push_back(numbered_picture(number, width, height));
    for (const auto& [name, options] : choices) {
      std::printf("%s, %d by %d pixels\n", name, width, height);
      time_method(options, pictures, scene, runtime);
    }
  }
}

}  // namespace bench
