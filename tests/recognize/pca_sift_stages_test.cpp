#include "asterism/database.hpp"
#include "asterism/training.hpp"
#include "doctest/doctest.h"
#include "support/scenes.hpp"

using namespace asterism;

namespace {

DatabaseOptions paper_options() {
  DatabaseOptions options;
  options.method = Method::pca_sift;
  options.view_features = 120;
  return options;
}

void check_recognises(Bytes tables, Verifier verifier) {
  Database database = *Database::create(paper_options(), tables);
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    REQUIRE(database.add(testing::random_picture(seed, 160, 120), {"picture " + std::to_string(seed)}));
  }
  const Image picture = testing::random_picture(2, 160, 120);
  Image scene = testing::random_picture(9, 280, 240);
  testing::paste(picture, testing::placed(picture, {140, 120}, 1.2f, 30), scene);
  QueryOptions options;
  options.verifier = verifier;
  const Answer answer = *database.query(scene, options);
  REQUIRE(answer.detections.size() == 1);
  CHECK(answer.ranking[0].object == "picture 2");
  CHECK(answer.detections[0].object == "picture 2");
  CHECK(answer.detections[0].rotation == doctest::Approx(30).epsilon(0.03));
}

}  // namespace

TEST_CASE("the reference-point paper's method finds a planted picture with each of its verifiers") {
  for (const Verifier verifier : {Verifier::vote, Verifier::wgc, Verifier::reference_point})
    check_recognises({}, verifier);
}

TEST_CASE("tables trained on one's own pictures work, and a blank picture gives none") {
  Picture picture;
  make_picture(testing::random_picture(7, 200, 150), picture);
  const auto tables = train_tables(std::vector<PictureView>{picture}, paper_options());
  REQUIRE(tables);
  check_recognises(*tables, Verifier::automatic);
  CHECK_FALSE(Database::create(paper_options(), Bytes(*tables).subspan(0, tables->size() - 1)));

  picture.luma.fill(90);
  CHECK_FALSE(train_tables(std::vector<PictureView>{picture}, paper_options()));
}
