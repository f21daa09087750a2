#include "asterism/training.hpp"

#include "recognize/duplet_training.hpp"
#include "recognize/joint_training.hpp"
#include "recognize/pca_sift_training.hpp"

namespace asterism {

Result<std::vector<std::uint8_t>> train_tables(Span<const PictureView> pictures,
                                               const DatabaseOptions& options, const Runtime& runtime) {
  if (const Result<Database> checked = Database::create(options); !checked) return checked.error();
  if (options.method == Method::pca_sift) return train_pca_sift_tables(pictures, options, runtime);
  if (options.method == Method::joint) return train_joint_tables(pictures, options, runtime);
  if (options.duplet_pca) return train_duplet_tables(pictures, runtime);
  return Error{ErrorCode::invalid_argument, "the duplet method has tables only with its PCA option"};
}

}  // namespace asterism
