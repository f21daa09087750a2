#include "features/on_mask.hpp"

#include <algorithm>

#include "core/math.hpp"

namespace asterism {

void keep_on_mask(std::vector<Keypoint>& points, const PlaneView<std::uint8_t>& mask, float slack) {
  if (mask.empty()) return;
  const auto covered = [&](Point p) {
    return mask.at(std::clamp(math::round_to_int(p.x), 0, mask.width - 1),
                   std::clamp(math::round_to_int(p.y), 0, mask.height - 1)) >= 128;
  };
  const auto off = [&](const Keypoint& point) {
    const float reach = slack * point.sigma;
    for (int i = 0; i < 9; ++i) {
      const int across = i % 3 - 1, down = i / 3 - 1;
      if (covered(point.position + Point{float(across), float(down)} * reach)) return false;
    }
    return true;
  };
  points.erase(std::remove_if(points.begin(), points.end(), off), points.end());
}

}  // namespace asterism
