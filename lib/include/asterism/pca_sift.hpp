// PCA-SIFT (Ke and Sukthankar 2004): the 3,042 gradients of a turned 41×41 patch, normalised and projected
// to 36 values.
#pragma once

#include <cstdint>
#include <vector>

#include "asterism/dog.hpp"
#include "asterism/features.hpp"
#include "asterism/pca.hpp"
#include "asterism/result.hpp"
#include "asterism/span.hpp"

namespace asterism {

inline constexpr std::size_t pca_sift_size = 36;
inline constexpr std::size_t pca_sift_gradients = std::size_t{39} * 39 * 2;
/// The length of a descriptor, about 128 as its origin.
inline constexpr float pca_sift_length = 160;

/// What a basis is trained on: for each frame, x and y gradients by rows, together of length 1.
std::vector<float> patch_gradients(const ScaleSpace& space, Span<const Frame> frames,
                                   const Runtime& runtime = {});

/// Describes frames in one basis.
class PcaSift {
 public:
  static constexpr std::size_t packed_size = pca_sift_size * (41 * 41 + 6);

  /// With the built-in basis.
  PcaSift();
  /// From the first `packed_size` bytes, as `pack` wrote them.
  static Result<PcaSift> unpack(Bytes packed);
  /// `basis` has 36 axes, trained on patch_gradients.
  static Result<std::vector<std::uint8_t>> pack(const PcaBasis& basis);

  /// 36 bytes for each frame.
  std::vector<std::uint8_t> describe(const ScaleSpace& space, Span<const Frame> frames,
                                     const Runtime& runtime = {}) const;

 private:
  explicit PcaSift(Bytes packed);

  std::vector<std::int16_t> weights_;
  std::vector<float> means_, gains_;
};

/// Detects, orients and describes every keypoint, in the built-in basis.
Features extract_pca_sift(PlaneView<std::uint8_t> grey, const ScaleSpaceOptions& options = {},
                          const Runtime& runtime = {});

}  // namespace asterism
