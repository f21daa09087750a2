#include "verify/agreement.hpp"

#include <algorithm>
#include <bitset>

#include "core/math.hpp"
#include "core/ranking.hpp"
#include "kernels/support.hpp"
#include "match/inverted_file.hpp"

namespace asterism {
namespace {

constexpr std::size_t most_leaders = 48, most_placements = 24;

/// Admits each feature of either side once.
class OnceEach {
 public:
  explicit OnceEach(std::size_t query_features) : query_(query_features) {}

  bool admit(const Match& match) {
    const std::size_t view_feature = match.view_feature % view_.size();
    if (view_[view_feature] || query_[match.query_feature]) return false;
    view_[view_feature] = true;
    query_[match.query_feature] = true;
    return true;
  }
  void reset() {
    view_.reset();
    std::fill(query_.begin(), query_.end(), false);
  }

 private:
  std::bitset<std::size_t{1} << InvertedFile::feature_bits> view_;
  std::vector<bool> query_;
};

}  // namespace

Verdict verify_by_agreement(Span<const Match> matches, Simd simd) {
  Verdict verdict;
  if (matches.empty()) return verdict;
  const kernels::SupportKernels& kernels = kernels::support_kernels(simd);
  const kernels::SupportTolerance tolerance{0.55f, 5.f, 0.32f};

  std::vector<float> sums(matches.size());
  std::transform(matches.begin(), matches.end(), sums.begin(),
                 [](const Match& match) { return match.weight; });
  std::vector<std::uint32_t> left = rank_descending(sums);
  std::vector<kernels::Proposal> proposals;
  proposals.reserve(left.size());
  OnceEach once(matches[matches.size() - 1].query_feature + std::size_t{1});
  float votes = 0;
  for (const std::uint32_t index : left) {
    const Match& match = matches[index];
    proposals.push_back({match.view.centre, match.query.centre,
                         complex_quotient(match.query.axis, match.view.axis), match.weight});
    if (once.admit(match)) votes += match.weight;
  }

  std::vector<std::uint8_t> marks(left.size());
  while (!left.empty() && verdict.placements.size() < most_placements) {
    const std::size_t leaders = std::min(left.size(), most_leaders);
    kernels.sum_support(proposals.data(), leaders, left.size(), tolerance, sums.data());
    const auto leader = std::size_t(std::max_element(sums.data(), sums.data() + leaders) - sums.data());
    // Past the first few, only what has some support is worth going on for.
    if (verdict.placements.size() >= 2U && sums[leader] < 0.6f) break;
    kernels.mark_support(proposals[leader], proposals.data(), left.size(), tolerance, marks.data());
    marks[leader] = 1;

    Consensus consensus;
    consensus.query_from_view = similarity_between(matches[left[leader]].view, matches[left[leader]].query);
    once.reset();
    std::size_t kept = 0;
    for (std::size_t i = 0; i < left.size(); ++i) {
      if (marks[i] == 0) {
        proposals[kept] = proposals[i];
        left[kept++] = left[i];
      } else if (once.admit(matches[left[i]])) {
        consensus.matches.push_back(matches[left[i]]);
        consensus.score += matches[left[i]].weight;
      }
    }
    left.resize(kept);
    verdict.placements.push_back(std::move(consensus));
  }
  verdict.placements =
      best_by(std::move(verdict.placements), most_placements, [](const Consensus& c) { return c.score; });
  verdict.score = votes;
  return verdict;
}

}  // namespace asterism
