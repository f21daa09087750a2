// Lets the library link until these stages exist. Each part is compiled only while it has no other definition.
#include "recognize/finding.hpp"
#include "recognize/stages.hpp"

namespace asterism {
#ifdef PENDING_make_masks
std::vector<Image> make_masks(Span<const Finding>, Views, const PictureView&, const ImageView&, MaskKind,
                              const Runtime&) {
  return {};
}
#endif
#ifdef PENDING_make_pca_sift_stages
Bytes pca_sift_tables() { return {}; }
Result<std::shared_ptr<const Stages>> make_pca_sift_stages(const DatabaseOptions&, Bytes) {
  return Error{ErrorCode::unsupported, "the PCA-SIFT method is not built yet"};
}
#endif
}  // namespace asterism
