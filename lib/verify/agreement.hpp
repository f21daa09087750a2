#pragma once

#include "asterism/features.hpp"
#include "asterism/runtime.hpp"
#include "asterism/span.hpp"

namespace asterism {

/// The default method's verifier. As in the hypothesis test, each match proposes a transform, but support
/// is weighed, and each feature counts once, so that a repeated pattern does not outvote the truth.
/// The verdict's score is the votes alone. `matches` are one view's, ordered by query feature and then best
/// first.
Verdict verify_by_agreement(Span<const Match> matches, Simd simd);

}  // namespace asterism
