#pragma once

#include <string>

#include "asterism/query.hpp"
#include "asterism/span.hpp"

namespace asterism {

/// The reference-point paper's eqs. 6 and 7, from 0 to 1; mAP is its mean over queries. A relevant object
/// that the ranking lacks counts as 0, and a repeated name counts once. 0 if nothing is relevant.
float average_precision(Span<const RankedObject> ranking, Span<const std::string> relevant);

}  // namespace asterism
