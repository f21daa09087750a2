#include "recognize/duplet_training.hpp"

#include "asterism/duplets.hpp"
#include "asterism/pca.hpp"
#include "core/math.hpp"
#include "core/rarely_run.hpp"

namespace asterism {

ASTERISM_RARELY_RUN
Result<std::vector<std::uint8_t>> train_duplet_tables(Span<const PictureView> pictures,
                                                      const Runtime& runtime) {
  PcaTrainer trainer(duplet_size);
  for (const PictureView& picture : pictures) {
    const Features features = extract_duplets(picture.luma, {}, picture.mask, runtime);
    trainer.add(std::vector<float>(features.descriptors.begin(), features.descriptors.end()), runtime);
  }
  const Result<PcaBasis> basis = trainer.solve(duplet_pca_size, runtime);
  if (!basis) return basis.error();
  // The mean is not kept, because it would not change any distance.
  std::vector<std::uint8_t> tables;
  for (const float value : basis->axes)
    tables.push_back(std::uint8_t(128 + math::round_to_int(value * duplet_axis_unit)));
  return tables;
}

}  // namespace asterism
