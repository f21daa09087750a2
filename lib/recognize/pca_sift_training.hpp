#pragma once

#include "asterism/training.hpp"

namespace asterism {

/// The packed basis, then the quartiles of its descriptors.
Result<std::vector<std::uint8_t>> train_pca_sift_tables(Span<const PictureView> pictures,
                                                        const DatabaseOptions& options,
                                                        const Runtime& runtime);

}  // namespace asterism
