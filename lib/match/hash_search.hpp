// Nearest neighbours through the median-bit hash, on the shared inverted file.
#pragma once

#include <vector>

#include "asterism/exact_scan.hpp"
#include "asterism/features.hpp"
#include "asterism/median_hash.hpp"
#include "match/inverted_file.hpp"
#include "match/view.hpp"

namespace asterism {

/// Entries are filed under this many bits. A shorter hash is a range of keys, so a database never rehashes.
inline constexpr int hash_key_bits = InvertedFile::max_key_bits;

std::vector<Posting> hash_postings(const MedianHash& hash, Bytes descriptors, std::size_t descriptor_size);

struct HashPlan {
  int bits;  ///< The paper's d, up to hash_key_bits.
  /// The paper's c: a bucket with more features says little, and is passed over.
  std::size_t chain_limit;
  std::size_t probes;
  /// About this many, the nearest by their quantised values, are compared in full.
  std::size_t shortlist;
};

HashPlan hash_plan_for(std::size_t feature_count);

/// As scan_nearest with Metric::l2, with views for sets. `wanted` is non-zero for each view to search, or
/// empty.
std::vector<Nearby> search_hash(const Features& query, std::size_t count, const MedianHash& hash,
                                const HashPlan& plan, const InvertedFile& index, Views views, Bytes wanted,
                                const Runtime& runtime);

}  // namespace asterism
