#include "features/joint_frames.hpp"

#include <algorithm>

#include "asterism/duplets.hpp"
#include "core/math.hpp"
#include "core/ranking.hpp"
#include "features/junctions.hpp"
#include "features/on_mask.hpp"
#include "image/pyramid.hpp"

namespace asterism {
namespace {

/// The same surface has less contrast in shade, so responses are measured against the brightness around them.
void allow_for_shade(std::vector<Keypoint>& points, const ScaleSpace& space) {
  for (Keypoint& point : points) {
    const float brightness = grey_at(space.level_for(3.f * point.sigma), point.position);
    point.response *= 128 / (brightness + 40.f);
  }
}

/// Turns a pair to have its lighter side on the right, and says by how many grey levels that side is lighter.
float lean_to_light(Frame& pair, const ScaleSpace& space) {
  const ScaleLevel& level = space.level_for(0.5f * length(pair.axis));
  const auto rise = [&](Point way) {
    return grey_at(level, pair.centre + way) - grey_at(level, pair.centre - way);
  };
  const float lean = rise({-pair.axis.y, pair.axis.x}) + 0.5f * rise(pair.axis);
  if (lean < 0) pair.axis = pair.axis * -1;
  return std::fabs(lean);
}

/// Pairs the junctions of one level.
void add_duplets(const ScaleSpace& space, Span<const Point> points, float sigma, float sure_lean,
                 std::vector<Frame>& duplets) {
  const PairOptions pairing{3, 4.f * sigma, 25.f * sigma};
  // Sorted by place, a pair lies next to its reverse.
  const std::vector<Frame> pairs = best_by(pair_points(points, pairing), SIZE_MAX,
                                           [](const Frame& f) { return f.centre.x + 3.7f * f.centre.y; });
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    if (i > 0 && squared_length(pairs[i].centre - pairs[i - 1].centre) < 1e-4f) continue;
    Frame pair{pairs[i].centre, pairs[i].axis * 0.8f};
    const float lean = lean_to_light(pair, space);
    duplets.push_back(pair);
    if (lean < sure_lean) duplets.push_back({pair.centre, pair.axis * -1});
  }
}

std::vector<Frame> detect_duplets(const PictureView& picture, const ScaleSpace& space, std::size_t count,
                                  bool both_ways, const Runtime& runtime) {
  // Junctions at twice the resolution are worth their cost only in small pictures.
  const bool skip_doubled = space.levels[0].step < 1 && picture.luma.width * picture.luma.height > 40000;
  std::vector<Keypoint> junctions;
  for (std::size_t i = skip_doubled ? 3 : 0; i < space.levels.size(); ++i) {
    // A query takes one level of each octave. A view takes two, so that one is near the query's scale.
    if (i % 3 > (both_ways ? 1U : 0U)) continue;
    const std::vector<Keypoint> found = detect_junctions(space.levels[i], 0.35f, runtime);
    junctions.insert(junctions.end(), found.begin(), found.end());
  }
  keep_on_mask(junctions, picture.mask, 1.5f);
  allow_for_shade(junctions, space);
  // Against an unknown background, either side of a masked object may be the lighter.
  const float sure_lean = !both_ways ? 0 : picture.mask.empty() ? 4.f : 1000;
  junctions = best_by(std::move(junctions), std::size_t(0.55f * float(sure_lean > 255 ? count / 2 : count)),
                      [](const Keypoint& k) { return k.response * math::pow(k.sigma, 0.5f); });

  std::vector<Frame> duplets;
  std::vector<Point> points;
  for (std::size_t i = space.levels.size(); i-- > 0;) {
    points.clear();
    for (const Keypoint& junction : junctions) {
      if (junction.sigma == space.levels[i].sigma) points.push_back(junction.position);
    }
    if (points.size() >= 2) add_duplets(space, points, space.levels[i].sigma, sure_lean, duplets);
  }
  duplets.resize(std::min(duplets.size(), count));
  return duplets;
}

}  // namespace

JointFrames detect_joint_frames(const PictureView& picture, const JointFrameOptions& options,
                                ScaleSpace& space, const Runtime& runtime) {
  const bool upsample = options.upsample && picture.luma.width * picture.luma.height <= 250000;
  build_scale_space(picture.luma, space, {upsample, 0.6f, 10.f}, runtime);
  if (space.levels.empty()) return {};
  keep_on_mask(space.keypoints, picture.mask);
  allow_for_shade(space.keypoints, space);

  const auto is_clear = [](const Keypoint& k) { return std::fabs(k.response) > 2.f; };
  const auto clear_count =
      std::size_t(std::count_if(space.keypoints.begin(), space.keypoints.end(), is_clear));
  const std::size_t room = std::min(
      options.duplets, options.total - std::min({clear_count * 8 / 7, options.keypoints, options.total}));
  const std::vector<Frame> duplets =
      room < 16U ? std::vector<Frame>() : detect_duplets(picture, space, room, options.both_ways, runtime);

  const std::size_t most = std::min(options.keypoints, options.total - duplets.size());
  keep_best(space.keypoints, most * 7 / 8);  // Some have two directions.
  JointFrames joint{orient_keypoints(space, space.keypoints, runtime)};
  joint.keypoint_count = std::min(joint.frames.size(), most);
  joint.frames.resize(joint.keypoint_count);
  for (Frame& frame : joint.frames) frame.axis = frame.axis * 0.85f;
  joint.frames.insert(joint.frames.end(), duplets.begin(), duplets.end());
  return joint;
}

}  // namespace asterism
