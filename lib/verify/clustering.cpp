#include "asterism/clustering.hpp"

#include <algorithm>

#include "kernels/links.hpp"

namespace asterism {
namespace {

struct Cluster {
  Point mean;
  float variance = 0, mass = 0;
  std::uint32_t first = 0;  ///< Its first point.
};

/// The mean squared distance between the points of two clusters.
float average_link(const Cluster& a, const Cluster& b) {
  return squared_length(a.mean - b.mean) + a.variance + b.variance;
}

Cluster joined_clusters(const Cluster& a, const Cluster& b) {
  const float mass = a.mass + b.mass, share = b.mass / mass, rest = 1 - share;
  return {a.mean * rest + b.mean * share,
          a.variance * rest + b.variance * share + squared_length(a.mean - b.mean) * share * rest, mass,
          std::min(a.first, b.first)};
}

/// The paper's R: clusters that are neither on the chain nor finished.
class ClusterPool {
 public:
  ClusterPool(std::size_t capacity, Simd simd)
      : kernels_(kernels::links_kernels(simd)), columns_(int(capacity), 3) {
    columns_.fill(0);
    clusters_.reserve(capacity);
  }

  int size() const { return int(clusters_.size()); }

  void put(const Cluster& cluster) {
    set_column(size(), cluster);
    clusters_.push_back(cluster);
  }

  Cluster take(int index) {
    const Cluster taken = clusters_[std::size_t(index)];
    set_column(index, clusters_[std::size_t(index)] = clusters_.back());
    clusters_.pop_back();
    return taken;
  }

  /// -1 if no link is under `limit`.
  int nearest(const Cluster& to, float limit) const {
    return kernels_.nearest({columns_.row(0), size(), 3, columns_.stride()}, to.mean, limit - to.variance);
  }

 private:
  void set_column(int index, const Cluster& cluster) {
    columns_.at(index, 0) = cluster.mean.x;
    columns_.at(index, 1) = cluster.mean.y;
    columns_.at(index, 2) = cluster.variance;
  }

  const kernels::LinkKernels& kernels_;
  std::vector<Cluster> clusters_;
  Plane<float> columns_;
};

}  // namespace

std::vector<std::uint32_t> cluster_points(Span<const PointMass> points, float threshold,
                                          const Runtime& runtime) {
  std::vector<std::uint32_t> labels(points.size());
  ClusterPool pool(points.size(), runtime.simd);
  for (std::uint32_t i = 0; i < points.size(); ++i) {
    labels[i] = i;
    pool.put({points[i].position, 0, points[i].mass, i});
  }
  // Only links under the threshold join the chain, and each is shorter than the one before. So a chain
  // that cannot grow ends in a reciprocal pair, or is one finished cluster.
  std::vector<Cluster> chain;
  while (threshold > 0 && (pool.size() > 0 || !chain.empty())) {
    if (chain.empty()) chain.push_back(pool.take(pool.size() - 1));
    const Cluster last = chain.back();
    const bool alone = chain.size() == 1;
    const int next =
        pool.nearest(last, alone ? threshold * threshold : average_link(last, chain[chain.size() - 2]));
    if (next >= 0) {
      chain.push_back(pool.take(next));
      continue;
    }
    chain.pop_back();
    if (alone) continue;
    const Cluster both = joined_clusters(last, chain.back());
    labels[last.first] = labels[chain.back().first] = both.first;
    chain.pop_back();
    pool.put(both);
  }
  for (std::uint32_t& label : labels) label = labels[label];
  return labels;
}

}  // namespace asterism
