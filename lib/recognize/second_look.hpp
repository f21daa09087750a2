// Among many views, chance neighbours crowd out most of a hard view's true matches. Enough are left to put
// it near the top, but not to place it. So the leaders are searched again as if they were all there is.
#pragma once

#include "recognize/survey.hpp"

namespace asterism {

/// Replaces the matches and placements of the leading views, unless they leave no doubt.
void look_again(Span<SurveyedView> surveyed, const Features& query, Views views, const Stages& stages,
                const Runtime& runtime);

}  // namespace asterism
