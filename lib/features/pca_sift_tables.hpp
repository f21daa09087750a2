#pragma once

#include "asterism/span.hpp"

namespace asterism {

/// The packed basis, then the quartiles of its descriptors.
Bytes pca_sift_tables();

}  // namespace asterism
