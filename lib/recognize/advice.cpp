// What to tell a user about a view being enrolled.
#include "recognize/advice.hpp"

#include <algorithm>
#include <cmath>

#include "core/math.hpp"
#include "core/polygon.hpp"

namespace asterism {
namespace {

constexpr float tiny_side = 48;
constexpr std::size_t blank_features = 8;
/// A sharp edge reaches its full height in about a pixel, however many it is measured over.
constexpr float blurred_steepness = 0.32f;

/// The sum of the fourth powers of differences `gap` pixels apart, which the strongest edges decide.
double edge_power(const Picture& picture, int gap) {
  double power = 0;
  for (int y = 0; y + gap < picture.luma.height(); ++y) {
    const std::uint8_t *row = picture.luma.row(y), *below = picture.luma.row(y + gap);
    std::uint64_t sum = 0;
    for (int x = 0; x + gap < picture.luma.width(); ++x) {
      const int across = row[x + gap] - row[x], down = below[x] - row[x];
      const auto squared = static_cast<std::uint32_t>(across * across + down * down);
      if (picture.mask.empty() || picture.mask.at(x, y) > 0) sum += std::uint64_t{squared} * squared;
    }
    power += double(sum);
  }
  return power;
}

/// Equal in size, and alike in nearly every pixel once a change of exposure is allowed for.
bool same_thumbnails(const PlaneView<std::uint8_t>& a, const PlaneView<std::uint8_t>& b) {
  if (a.empty() || std::abs(a.width - b.width) > 1 || std::abs(a.height - b.height) > 1) return false;
  const int width = std::min(a.width, b.width), height = std::min(a.height, b.height);
  std::int64_t ab = 0, aa = 0, bb = 0;
  for (int y = 1; y < height; ++y) {
    for (int x = 1; x < width; ++x) {
      const int in_a = a.at(x, y) - a.at(x - 1, y - 1), in_b = b.at(x, y) - b.at(x - 1, y - 1);
      ab += std::int64_t{in_a} * in_b;
      aa += std::int64_t{in_a} * in_a;
      bb += std::int64_t{in_b} * in_b;
    }
  }
  return double(ab) > 0.95 * std::sqrt(double(aa) * double(bb));
}

/// The views most likely to repeat `view`: those with many of its very index entries, or failing an index,
/// those of its own object and any with the same fingerprint.
std::vector<std::uint32_t> possible_repeats(const View& view, Span<const Posting> postings,
                                            const Haystack& haystack) {
  std::vector<std::uint32_t> found;
  if (postings.empty()) {
    for (std::uint32_t i = 0; i < haystack.views.size(); ++i) {
      if (haystack.views[i]->fingerprint == view.fingerprint || haystack.views[i]->object == view.object)
        found.push_back(i);
    }
    return found;
  }
  constexpr std::size_t tried = 24;
  constexpr int close_bits = 6;
  std::vector<std::uint32_t> hits;
  for (const Posting& posting : postings.subspan(0, std::min(tried, postings.size()))) {
    for (std::size_t part = 0; part < haystack.index.part_count(); ++part) {
      const PostingRun run = haystack.index.run(part, posting.key, posting.key + 1);
      for (std::uint32_t i = 0; i < run.size; ++i) {
        std::uint64_t differing = run.signatures[i] ^ posting.signature;
        for (int bit = 0; bit < close_bits; ++bit) differing &= differing - 1;
        if (differing == 0) hits.push_back(haystack.index.view_of(run.ids[i]));
      }
    }
  }
  std::sort(hits.begin(), hits.end());
  for (std::size_t i = 2; i < hits.size(); ++i) {
    if (hits[i] == hits[i - 2] && hits[i] != InvertedFile::removed &&
        (found.empty() || found.back() != hits[i]))
      found.push_back(hits[i]);
  }
  return found;
}

}  // namespace

Advice advise_on(const Analysis& analysis) {
  Advice advice;
  advice.tiny = area_of(analysis.outline) < math::square(tiny_side);
  const double fine = edge_power(analysis.thumbnail, 1), coarse = edge_power(analysis.thumbnail, 4);
  const double pixels = double(analysis.thumbnail.luma.width()) * analysis.thumbnail.luma.height();
  const bool has_edges = coarse > pixels * 1e4;
  advice.blurred = has_edges && std::sqrt(std::sqrt(fine / coarse)) < blurred_steepness;
  advice.blank = !advice.tiny && !advice.blurred && analysis.features.frames.size() < blank_features;
  return advice;
}

std::optional<std::uint32_t> find_repeat(const View& view, Span<const Posting> postings,
                                         const Haystack& haystack) {
  for (const std::uint32_t other : possible_repeats(view, postings, haystack)) {
    if (same_thumbnails(view.thumbnail.luma, haystack.views[other]->thumbnail.luma)) return other;
  }
  return {};
}

}  // namespace asterism
