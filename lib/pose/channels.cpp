#include <algorithm>
#include <array>

#include "asterism/pose.hpp"
#include "core/math.hpp"
#include "core/ranking.hpp"
#include "pose/chart.hpp"

namespace asterism {
namespace {

/// Poses closer than this are the same, and give no step.
constexpr float least_pose_step = 0.5f;

/// `distance` is in steps. Three overlap everywhere, and always add up to 1.5.
float channel_value(float distance) {
  return std::fabs(distance) < 1.5f ? math::square(math::direction(distance * (math::pi / 3)).x) : 0;
}

/// The place, in steps from the middle one, of what three neighbouring channels hold.
float decode_channels(const std::array<float, 3>& c) {
  return math::angle_of({c[1] - 0.5f * (c[0] + c[2]), 0.8660254f * (c[2] - c[0])}) * (1.5f / math::pi);
}

/// Channels for both angles, laid out around one pose.
class ChannelGrid {
 public:
  ChannelGrid(Pose centre, PoseStep step, Span<const PoseVote> votes)
      : chart_(centre),
        step_{std::max(step.azimuth * chart_.azimuth_scale(), least_pose_step), step.elevation} {
    for (const PoseVote& vote : votes) {
      const Point place = chart_(vote.pose);
      const float across = place.x / step_.x + middle, up = place.y / step_.y + middle;
      if (!(vote.weight > 0 && across > -1.5f && across < side + 0.5f)) continue;
      for (int y = 0; y < side; ++y) {
        const float weight = vote.weight * channel_value(up - float(y));
        for (int x = 0; x < side && weight > 0; ++x) sums_[y][x] += weight * channel_value(across - float(x));
      }
    }
  }

  /// What the strongest 3×3 block holds, weighted by its strength.
  PoseVote decode() const {
    float strongest = 0;
    Point place;
    for (int top = 0; top + 3 <= side; ++top) {
      for (int left = 0; left + 3 <= side; ++left) {
        std::array<float, 3> columns{}, rows{};
        for (std::size_t i = 0; i < 9; ++i) {
          columns[i % 3] += sums_[top + i / 3][left + i % 3];
          rows[i / 3] += sums_[top + i / 3][left + i % 3];
        }
        const float strength = rows[0] + rows[1] + rows[2];
        if (strength <= strongest) continue;
        strongest = strength;
        place = {(float(left + 1 - middle) + decode_channels(columns)) * step_.x,
                 (float(top + 1 - middle) + decode_channels(rows)) * step_.y};
      }
    }
    return {chart_.pose_at(place), strongest};
  }

 private:
  static constexpr int side = 5, middle = side / 2;

  PoseChart chart_;
  Point step_;
  float sums_[side][side] = {};
};

}  // namespace

PoseStep step_around(Pose centre, Span<const Pose> poses) {
  constexpr float none = 1000;
  const PoseChart chart(centre);
  // The nearest pose on each side: left, right, below, above.
  std::array<float, 4> nearest{none, none, none, none};
  for (const Pose pose : poses) {
    const Point place = chart(pose);
    const bool sideways = std::fabs(place.x) >= std::fabs(place.y);
    float& side = nearest[sideways ? (place.x > 0 ? 1 : 0) : (place.y > 0 ? 3 : 2)];
    if (length(place) >= least_pose_step) side = std::min(side, length(place));
  }
  const float least = *std::min_element(nearest.begin(), nearest.end());
  if (least == none) return {};
  // The wider side counts, so that both neighbours are in reach, unless it is the edge of what was enrolled.
  const auto step = [&](float a, float b) {
    const float nearer = std::min(a, b), farther = std::max(a, b);
    if (nearer == none) return least;
    return farther <= 4 * nearer ? std::max(nearer, 0.75f * farther) : nearer;
  };
  return {step(nearest[0], nearest[1]) / std::max(chart.azimuth_scale(), 1e-3f),
          step(nearest[2], nearest[3])};
}

std::vector<PoseVote> pose_histogram(Span<const PoseVote> votes, PoseStep step) {
  const float around = std::max(std::floor(360 / step.azimuth + 0.5f), 1.f);
  std::vector<Point> keys;
  std::vector<PoseVote> bins;
  for (const PoseVote& vote : votes) {
    if (!(vote.weight > 0)) continue;
    const Point key{std::fmod(std::floor(wrap_azimuth(vote.pose.azimuth) / 360 * around + 0.5f), around),
                    std::floor(vote.pose.elevation / step.elevation + 0.5f)};
    std::size_t bin = 0;
    while (bin < keys.size() && squared_length(keys[bin] - key) != 0) ++bin;
    if (bin == keys.size()) {
      keys.push_back(key);
      bins.push_back(vote);
      continue;
    }
    const PoseChart chart(bins[bin].pose);
    bins[bin].weight += vote.weight;
    bins[bin].pose = chart.pose_at(chart(vote.pose) * (vote.weight / bins[bin].weight));
  }
  return best_by(std::move(bins), keys.size(), [](const PoseVote& bin) { return bin.weight; });
}

std::optional<Pose> pose_by_channels(Span<const PoseVote> votes, PoseStep step) {
  // Channels laid around each of the histogram's peaks need no seam at 360° and no care at the poles.
  constexpr std::size_t peaks = 3;
  const std::vector<PoseVote> bins = pose_histogram(votes, step);
  if (bins.empty()) return std::nullopt;
  PoseVote best{{}, 0};
  for (std::size_t bin = 0; bin < std::min(bins.size(), peaks); ++bin) {
    const PoseVote decoded = ChannelGrid(bins[bin].pose, step, votes).decode();
    if (decoded.weight > 1.001f * best.weight) best = decoded;
  }
  return best.pose;
}

}  // namespace asterism
