#include <algorithm>

#include "c/boundary.hpp"

struct asterism_workspace {
  asterism::Workspace workspace;
};

namespace asterism::c {
namespace {

/// The C structures point into the C++ answer wherever they can.
struct OwnedAnswer : asterism_answer {
  Answer answer;
  std::vector<asterism_ranked_object> ranked;
  std::vector<asterism_detection> found;
};

static_assert(sizeof(asterism_point) == sizeof(Point) && sizeof(asterism_match) == sizeof(Correspondence));

asterism_detection detection_for_c(const Detection& detection) {
  asterism_detection found{};
  found.object = detection.object.c_str();
  found.view = detection.view.c_str();
  found.confidence = detection.confidence;
  found.box = {detection.box.left, detection.box.top, detection.box.right, detection.box.bottom};
  found.outline = reinterpret_cast<const asterism_point*>(detection.outline.data());
  found.outline_size = detection.outline.size();
  std::copy(detection.query_from_view.m.begin(), detection.query_from_view.m.end(), found.query_from_view);
  found.scale = detection.scale;
  found.rotation = detection.rotation;
  found.has_pose = int{detection.pose.has_value()};
  if (detection.pose) found.pose = {detection.pose->azimuth, detection.pose->elevation};
  found.matches = reinterpret_cast<const asterism_match*>(detection.matches.data());
  found.match_count = detection.matches.size();
  if (!detection.mask.pixels.empty()) found.mask = image_of(detection.mask);
  return found;
}

asterism_answer* answer_for_c(Answer answer) {
  auto owned = std::make_unique<OwnedAnswer>();
  owned->answer = std::move(answer);
  for (const RankedObject& ranked : owned->answer.ranking)
    owned->ranked.push_back({ranked.object.c_str(), ranked.score});
  for (const Detection& detection : owned->answer.detections)
    owned->found.push_back(detection_for_c(detection));
  static_cast<asterism_answer&>(*owned) = {owned->ranked.data(), owned->ranked.size(), owned->found.data(),
                                           owned->found.size()};
  return owned.release();
}

Status query_from_c(const Database& database, const asterism_image& photo,
                    const asterism_query_options& given, asterism_answer** output) {
  QueryOptions options;
  options.min_confidence = given.min_confidence;
  options.top = given.top;
  if (const asterism_box* box = given.region)
    options.region = Box{box->left, box->top, box->right, box->bottom};
  for (std::size_t i = 0; i < given.object_count; ++i) {
    if (given.objects == nullptr || given.objects[i] == nullptr) {
      return Error{ErrorCode::invalid_argument, "the name of an object to look for is null"};
    }
    options.objects.emplace_back(given.objects[i]);
  }
  if (given.working_size != 0) options.working_size = given.working_size;
  options.verifier = static_cast<Verifier>(given.verifier);
  options.pose = static_cast<PoseEstimator>(given.pose);
  options.mask = static_cast<MaskKind>(given.mask);
  Runtime runtime;
  if (given.workspace != nullptr) runtime.workspace = &given.workspace->workspace;
  Result<Answer> answer = database.query(view_of(photo), options, runtime);
  if (!answer) return answer.error();
  *output = answer_for_c(std::move(*answer));
  return {};
}

}  // namespace

extern "C" {

asterism_status asterism_create_workspace(asterism_workspace** workspace, asterism_error* error) {
  return call({cleared(workspace)}, error, [&] {
    *workspace = new asterism_workspace;
    return Status();
  });
}

void asterism_free_workspace(asterism_workspace* workspace) { delete workspace; }

asterism_query_options asterism_default_query_options() {
  const QueryOptions defaults;
  asterism_query_options options{};
  options.min_confidence = defaults.min_confidence;
  options.top = defaults.top;
  options.verifier = static_cast<int>(defaults.verifier);
  options.pose = static_cast<int>(defaults.pose);
  options.mask = static_cast<int>(defaults.mask);
  return options;
}

asterism_status asterism_query(const asterism_database* database, const asterism_image* photo,
                               const asterism_query_options* options, asterism_answer** answer,
                               asterism_error* error) {
  return call({database, photo, cleared(answer)}, error, [&] {
    return query_from_c(database->database, *photo,
                        options != nullptr ? *options : asterism_default_query_options(), answer);
  });
}

void asterism_free_answer(asterism_answer* answer) { delete static_cast<OwnedAnswer*>(answer); }

}  // extern "C"

}  // namespace asterism::c
