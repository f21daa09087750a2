#pragma once

#include "recognize/pipeline.hpp"

namespace asterism {

/// Judges a view by its features, outline and thumbnail.
Advice advise_on(const Analysis& analysis);

}  // namespace asterism
