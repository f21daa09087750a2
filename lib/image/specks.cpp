#include "image/specks.hpp"

#include <algorithm>

#include "kernels/specks.hpp"

namespace asterism {
namespace {

/// Clean photos, however sharp, have about a tenth as many.
constexpr std::ptrdiff_t pixels_per_speck = 400;
constexpr std::uint8_t least_speck_contrast = 16;
constexpr int speck_row_step = 8;

bool is_speckled(const Plane<std::uint8_t>& luma, const kernels::SpeckKernels& kernels) {
  Plane<std::uint8_t> marks(luma.width(), 1);
  const int inner = luma.width() - 2;
  std::ptrdiff_t pixels = 0, specks = 0;
  for (int y = 1; y + 1 < luma.height(); y += speck_row_step, pixels += inner) {
    kernels.mark_specks(luma.row(y), luma.stride(), luma.width(), least_speck_contrast, marks.row(0));
    specks += inner - std::count(marks.row(0) + 1, marks.row(0) + 1 + inner, 0);
  }
  return specks > pixels / pixels_per_speck;
}

}  // namespace

void remove_specks(Plane<std::uint8_t>& luma, Simd simd) {
  const kernels::SpeckKernels& kernels = kernels::specks_kernels(simd);
  if (luma.width() < 3 || !is_speckled(luma, kernels)) return;
  // A row is written back once the next has been made from it.
  Plane<std::uint8_t> waiting(luma.width(), 2);
  for (int y = 1; y < luma.height(); ++y) {
    if (y + 1 < luma.height()) kernels.medians(luma.row(y), luma.stride(), luma.width(), waiting.row(y % 2));
    if (y > 1) std::copy_n(waiting.row((y - 1) % 2) + 1, luma.width() - 2, luma.row(y - 1) + 1);
  }
}

}  // namespace asterism
