// image → extract → match → verify → accept → pose → mask
#include <algorithm>
#include <cmath>

#include "core/math.hpp"
#include "core/polygon.hpp"
#include "features/workspace.hpp"
#include "image/specks.hpp"
#include "recognize/acceptance.hpp"
#include "recognize/object_ranking.hpp"
#include "recognize/pipeline.hpp"
#include "recognize/second_look.hpp"

namespace asterism {
namespace {

/// The pixels whose centres lie in the box.
Region pixels_within(const Box& box, const ImageView& photo) {
  const auto bounded = [](double value, int size) {
    return static_cast<int>(std::clamp(value, 0.0, double(size)));
  };
  const int left = bounded(std::ceil(box.left), photo.width), top = bounded(std::ceil(box.top), photo.height);
  return {left, top, bounded(std::floor(box.right) + 1, photo.width) - left,
          bounded(std::floor(box.bottom) + 1, photo.height) - top};
}

Detection describe_finding(const Finding& finding, const View& view, const Similarity& photo_from_picture,
                           const ImageView& photo) {
  Detection detection;
  detection.object = view.object;
  detection.view = view.name;
  detection.confidence = finding.confidence;
  detection.query_from_view = Homography(photo_from_picture) * finding.query_from_view;
  detection.outline = transformed(finding.outline, photo_from_picture);
  const Box whole = bounds_of(detection.outline), own = bounds_of(view.outline);
  const auto clipped = [](float value, int size) { return std::clamp(value, 0.f, float(size - 1)); };
  detection.box = {clipped(whole.left, photo.width), clipped(whole.top, photo.height),
                   clipped(whole.right, photo.width), clipped(whole.bottom, photo.height)};
  const Similarity middle =
      detection.query_from_view.around({(own.left + own.right) / 2, (own.top + own.bottom) / 2});
  detection.scale = middle.scale();
  detection.rotation = math::degrees(math::angle_of({middle.factor.x, -middle.factor.y}));
  for (const Correspondence& match : finding.matches)
    detection.matches.push_back({match.view, photo_from_picture(match.query)});
  return detection;
}

}  // namespace

Answer answer_query(const ImageView& photo, const QueryOptions& options, const DatabaseOptions& database,
                    const Stages& stages, const Haystack& haystack, const Runtime& callers_runtime) {
  const auto done = [&](Stage stage) {
    if (options.on_stage_done) options.on_stage_done(stage);
  };
  Workspace own_workspace;
  Runtime runtime = callers_runtime;
  if (runtime.workspace == nullptr) runtime.workspace = &own_workspace;
  Workspace::Buffers& buffers = runtime.workspace->buffers();

  const std::int64_t side = options.working_size.value_or(database.working_size);
  const Region region =
      options.region ? pixels_within(*options.region, photo) : Region{0, 0, photo.width, photo.height};
  if (region.empty()) return {};
  make_picture(photo, buffers.picture, {side * side, region}, runtime);
  remove_specks(buffers.picture.luma, runtime.simd);
  const PictureView picture = buffers.picture;
  build_colour_pyramids(picture, buffers.appearance.colours, runtime);
  done(Stage::prepare);

  const Verifier verifier =
      options.verifier == Verifier::automatic ? stages.own_verifier() : options.verifier;
  // Only the default method's verifier stays automatic. The papers' go by their own scores.
  const bool all_evidence = verifier == Verifier::automatic;
  Features features = stages.extract(picture, Purpose::query, runtime);
  // Where no next frame will use it, the scale space makes room for what follows.
  if (callers_runtime.workspace == nullptr) buffers.space = {};
  const std::vector<std::uint8_t> gist =
      all_evidence ? stages.gist(features, runtime.simd) : std::vector<std::uint8_t>();
  done(Stage::extract);
  std::vector<Neighbour> neighbours = stages.search(features, haystack, verifier, runtime);
  done(Stage::match);
  const float diagonal = length({float(picture.luma.width), float(picture.luma.height)});
  std::vector<SurveyedView> surveyed =
      survey_views(neighbours, features, gist, diagonal, haystack.views, stages, verifier, runtime);
  neighbours = std::vector<Neighbour>();
  if (all_evidence) look_again(surveyed, features, haystack.views, stages, runtime);
  features = Features();
  done(Stage::verify);

  build_brightness(picture, buffers.appearance, runtime);
  const Acceptance acceptance = accept_placements(surveyed, haystack.views, buffers.appearance, all_evidence,
                                                  options.min_confidence, runtime);
  Answer answer;
  answer.ranking =
      rank_objects(surveyed, acceptance, haystack.views, picture, all_evidence, std::size_t(options.top));
  surveyed.clear();
  if (callers_runtime.workspace == nullptr) buffers.appearance = {};
  done(Stage::accept);

  for (const Finding& finding : acceptance.findings) {
    Detection& detection = answer.detections.emplace_back(
        describe_finding(finding, *haystack.views[finding.view], picture.photo_from_picture, photo));
    if (const auto attitude = estimate_pose(finding, haystack.views, picture, options.pose, runtime)) {
      detection.pose = attitude->pose;
      detection.rotation = attitude->rotation.value_or(detection.rotation);
    }
  }
  done(Stage::pose);

  if (options.mask != MaskKind::none && !acceptance.findings.empty()) {
    std::vector<Image> masks =
        make_masks(acceptance.findings, haystack.views, picture, photo, options.mask, runtime);
    for (std::size_t i = 0; i < masks.size(); ++i) answer.detections[i].mask = std::move(masks[i]);
  }
  done(Stage::mask);
  return answer;
}

}  // namespace asterism
