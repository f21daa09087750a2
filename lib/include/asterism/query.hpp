// What a query asks and what it answers. Coordinates are the photos' own pixels.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "asterism/geometry.hpp"
#include "asterism/image.hpp"

namespace asterism {

/// How a view's matches are judged. Any of them works with any method.
enum class Verifier {
  automatic,        ///< The method's own.
  vote,             ///< Counts nearest neighbours.
  wgc,              ///< Weak geometric consistency: histograms of turn and scale.
  reference_point,  ///< Clusters the places that matches propose for one point.
  hypothesis,       ///< Takes each match as a transform and counts its support.
};

enum class PoseEstimator {
  nearest,   ///< The pose of the best view.
  channels,  ///< Interpolates between views by their votes.
  refined,   ///< Solves for the pose from where points lie between neighbouring views.
};

enum class MaskKind {
  none,
  visible,   ///< The enrolled shape, less what covers it.
  segments,  ///< The reference-point paper's: the segments that hold consistent matches.
};

/// The parts of a query, in order.
enum class Stage { prepare, extract, match, verify, accept, pose, mask };

struct QueryOptions {
  /// Detections less sure than this are dropped. Lower finds more, and more that is not there.
  float min_confidence = 0.5f;
  /// The length of the ranking.
  int top = 10;
  /// Looks only here.
  std::optional<Box> region{};
  /// Looks only for these objects. Empty looks for all.
  std::vector<std::string> objects{};
  /// Overrides the database's working size: larger finds smaller objects in large photos, more slowly.
  std::optional<int> working_size{};
  Verifier verifier = Verifier::automatic;
  PoseEstimator pose = PoseEstimator::refined;
  MaskKind mask = MaskKind::none;
  /// Called on the querying thread as each stage ends. The library has no clock of its own.
  std::function<void(Stage)> on_stage_done{};
};

/// One copy of an object that is really there.
struct Detection {
  std::string object;
  std::string view;  ///< The name of the enrolled view that fits best.
  /// From 0 to 1: an estimate of the chance that it is really there, from a direct comparison with the view.
  float confidence = 0;
  /// Spans the object, covered parts included, clipped to the photo.
  Box box;
  /// Convex, clockwise on screen, and not clipped.
  std::vector<Point> outline;
  Homography query_from_view;
  float scale = 1;  ///< Query pixels for each pixel of the view.
  /// Degrees counter-clockwise on screen from the view, from -180 to 180. With a refined pose, the turn that
  /// the change of viewpoint alone would give is left out.
  float rotation = 0;
  /// Only if the object was enrolled with poses.
  std::optional<Pose> pose;
  std::vector<Correspondence> matches;
  /// If asked for: grey, as large as the photo, and white on the object's visible pixels.
  Image mask;
};

struct RankedObject {
  std::string object;
  float score = 0;  ///< 1 for the best.
};

struct Answer {
  /// The likeliest objects, whether they are there or not.
  std::vector<RankedObject> ranking;
  /// Best first.
  std::vector<Detection> detections;
};

}  // namespace asterism
