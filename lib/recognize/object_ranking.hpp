#pragma once

#include <vector>

#include "recognize/acceptance.hpp"

namespace asterism {

/// The best `top` objects by their best view. The papers' verifiers rank by their own scores alone; with
/// `all_evidence`, the gist, the direct test and the colours count too.
std::vector<RankedObject> rank_objects(Span<const SurveyedView> surveyed, const Acceptance& acceptance,
                                       Views views, const PictureView& query, bool all_evidence,
                                       std::size_t top);

}  // namespace asterism
