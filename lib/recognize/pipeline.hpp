// The two paths through the stages. Database checks the arguments and guards against lack of memory.
#pragma once

#include <optional>
#include <vector>

#include "asterism/database.hpp"
#include "recognize/stages.hpp"

namespace asterism {

/// A view's contents before they are packed. Positions are the photo's pixels.
struct Analysis {
  Features features;
  std::vector<Point> outline;
  Picture thumbnail;
  Advice advice;
};

/// Fails if the mask is all black.
Result<Analysis> analyse_view(const ImageView& photo, const ImageView& mask, const DatabaseOptions& options,
                              const Stages& stages, const Runtime& runtime);

/// The number of an enrolled view that looks the same as `view`, whose index entries are `postings`.
std::optional<std::uint32_t> find_repeat(const View& view, Span<const Posting> postings,
                                         const Haystack& haystack);

Answer answer_query(const ImageView& photo, const QueryOptions& options, const DatabaseOptions& database,
                    const Stages& stages, const Haystack& haystack, const Runtime& runtime);

}  // namespace asterism
