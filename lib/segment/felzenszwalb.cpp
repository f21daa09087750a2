#include "segment/felzenszwalb.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include "asterism/dog.hpp"
#include "core/guard.hpp"
#include "kernels/edges.hpp"

namespace asterism {
namespace {

/// An edge is its first pixel's number times four, plus its direction.
constexpr int edge_dx[4] = {1, -1, 0, 1}, edge_dy[4] = {0, 1, 1, 1};

std::vector<FinePlane> blurred_channels(const ImageView& image, float sigma, const Runtime& runtime) {
  const kernels::EdgeKernels& kernels = kernels::edges_kernels(runtime.simd);
  const int step = channel_count(image.format);
  const bool reversed = image.format == PixelFormat::bgr || image.format == PixelFormat::bgra;
  // A blur wider than the kernel allows is several narrower ones.
  const int passes = sigma < 0.3f ? 0 : 1 + int(sigma * sigma / 20);
  std::vector<FinePlane> channels(std::size_t(std::min(step, 3)));
  FinePlane other;
  for (std::size_t channel = 0; channel < channels.size(); ++channel) {
    FinePlane& plane = channels[reversed ? 2 - channel : channel];
    plane.resize(image.width, image.height);
    for (int y = 0; y < image.height; ++y)
      kernels.pick_channel(image.row(y) + channel, step, image.width, plane.row(y));
    for (int pass = 0; pass < passes; ++pass) {
      gaussian_blur(plane, sigma / std::sqrt(float(passes)), other, runtime);
      std::swap(plane, other);
    }
  }
  return channels;
}

struct SortedEdges {
  std::unique_ptr<std::uint32_t[]> edges;
  std::vector<std::uint32_t> ends;  ///< Of each weight's edges.
};

/// Weighs every edge twice, to count and then to place it, which costs less than keeping the weights.
SortedEdges sort_edges(const std::vector<FinePlane>& channels, Simd simd) {
  const kernels::EdgeKernels& kernels = kernels::edges_kernels(simd);
  const int width = channels[0].width(), height = channels[0].height();
  SortedEdges sorted{{}, std::vector<std::uint32_t>(kernels::edge_weight_count)};
  std::uint32_t* const next = sorted.ends.data();
  Plane<std::uint16_t> row(width, 1);
  const std::uint16_t* const weights = row.row(0);
  for (const bool placing : {false, true}) {
    std::uint32_t* const edges = sorted.edges.get();
    for (int y = 0; y < height; ++y) {
      for (int direction = 0; direction < (y + 1 < height ? 4 : 1); ++direction) {
        const int dx = edge_dx[direction], first = dx < 0 ? 1 : 0, count = width - std::abs(dx);
        const std::uint16_t *from[3], *to[3];
        for (std::size_t c = 0; c < channels.size(); ++c) {
          from[c] = channels[c].row(y) + first;
          to[c] = channels[c].row(y + edge_dy[direction]) + first + dx;
        }
        kernels.distances(from, to, int(channels.size()), count, row.row(0));
        if (placing) {
          auto edge = std::uint32_t(4 * (y * width + first) + direction);
          for (int x = 0; x < count; ++x, edge += 4) edges[next[weights[x]]++] = edge;
        } else {
          for (int x = 0; x < count; ++x) ++next[weights[x]];
        }
      }
    }
    if (placing) break;
    std::uint32_t total = 0;
    for (std::uint32_t& start : sorted.ends) total += std::exchange(start, total);
    sorted.edges.reset(new std::uint32_t[total]);
  }
  return sorted;
}

/// Disjoint sets of pixels.
class SegmentForest {
 public:
  SegmentForest(int width, int height, float k)
      : k_(k), parents_(std::size_t(width) * std::size_t(height)), roots_(parents_.size(), {1, k}) {
    for (std::uint32_t pixel = 0; pixel < parents_.size(); ++pixel) parents_[pixel] = pixel;
    for (int d = 0; d < 4; ++d) offsets_[d] = std::uint32_t(edge_dy[d] * width + edge_dx[d]);
  }

  /// Joins across each edge that is no heavier than either side's inner variation plus k / size. Leaves
  /// the refused edges at the start of the list, and returns their number.
  std::size_t join_similar(SortedEdges& sorted) {
    std::uint32_t* const edges = sorted.edges.get();
    std::size_t refused = 0, next = 0;
    for (std::size_t level = 0; level < sorted.ends.size(); ++level) {
      const float weight = float(level) / kernels::weights_per_grey;
      while (next < sorted.ends[level]) {
        // Most edges lie within a segment already. They are sifted out with no branch to mispredict.
        std::uint32_t open[64];
        std::size_t count = 0;
        for (const std::size_t end = std::min<std::size_t>(next + 64, sorted.ends[level]); next < end;
             ++next) {
          const std::uint32_t edge = open[count] = edges[next];
          count += grandparent(edge / 4) != grandparent(far_end(edge)) ? 1 : 0;
        }
        for (std::size_t i = 0; i < count; ++i) {
          const std::uint32_t a = root_of(open[i] / 4), b = root_of(far_end(open[i]));
          if (a == b) continue;
          if (weight <= std::min(roots_[a].limit, roots_[b].limit)) {
            join(a, b, weight);
          } else {
            edges[refused++] = open[i];
          }
        }
      }
    }
    return refused;
  }

  void absorb_small(Span<const std::uint32_t> edges, std::uint32_t min_size) {
    for (const std::uint32_t edge : edges) {
      const std::uint32_t a = root_of(edge / 4), b = root_of(far_end(edge));
      if (std::min(roots_[a].size, roots_[b].size) < min_size && a != b) join(a, b, 0);
    }
  }

  void label(Segmentation& segmentation) {
    constexpr std::uint32_t unnumbered = ~std::uint32_t{0};
    std::vector<std::uint32_t>& labels = segmentation.labels;
    labels = std::vector<std::uint32_t>(parents_.size(), unnumbered);
    for (std::uint32_t pixel = 0; pixel < labels.size(); ++pixel) {
      std::uint32_t& number = labels[root_of(pixel)];
      if (number == unnumbered) number = std::uint32_t(segmentation.count++);
      labels[pixel] = number;
    }
  }

 private:
  struct Root {
    std::uint32_t size;
    float limit;  ///< The heaviest edge that it will join across.
  };

  std::uint32_t far_end(std::uint32_t edge) const { return edge / 4 + offsets_[edge % 4]; }
  std::uint32_t grandparent(std::uint32_t pixel) { return parents_[pixel] = parents_[parents_[pixel]]; }

  std::uint32_t root_of(std::uint32_t pixel) {
    std::uint32_t root = grandparent(pixel);
    while (parents_[root] != root) root = parents_[pixel] = grandparent(root);
    return root;
  }

  void join(std::uint32_t a, std::uint32_t b, float weight) {
    const std::uint32_t size = roots_[a].size + roots_[b].size,
                        larger = roots_[a].size < roots_[b].size ? b : a;
    parents_[a] = parents_[b] = larger;
    roots_[larger] = {size, weight + k_ / float(size)};
  }

  float k_;
  std::uint32_t offsets_[4];
  std::vector<std::uint32_t> parents_;
  std::vector<Root> roots_;
};

}  // namespace

Segmentation segment_valid(const ImageView& image, const SegmentOptions& options, const Runtime& runtime) {
  SortedEdges sorted = sort_edges(blurred_channels(image, options.sigma, runtime), runtime.simd);
  SegmentForest forest(image.width, image.height, options.k);
  const std::size_t refused = forest.join_similar(sorted);
  forest.absorb_small({sorted.edges.get(), refused}, std::uint32_t(options.min_size));
  sorted = {};
  Segmentation segmentation{{}, image.width, image.height, 0};
  forest.label(segmentation);
  return segmentation;
}

Result<Segmentation> segment(const ImageView& image, const SegmentOptions& options, const Runtime& runtime) {
  if (const Status valid = validate(image); !valid) return valid.error();
  if (!(options.sigma >= 0 && options.sigma <= 32))
    return Error{ErrorCode::invalid_argument, "sigma must be from 0 to 32"};
  if (!(options.k >= 0) || options.min_size < 0)
    return Error{ErrorCode::invalid_argument, "k and min_size must be 0 or more"};
  if (std::uint64_t(image.width) * std::uint64_t(image.height) > SIZE_MAX / 32) {
    return Error{ErrorCode::too_large, "the image is too large to segment on this machine"};
  }
  return guarded([&]() -> Result<Segmentation> { return segment_valid(image, options, runtime); });
}

}  // namespace asterism
