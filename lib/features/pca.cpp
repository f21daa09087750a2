#include "asterism/pca.hpp"

#include <algorithm>
#include <cmath>

#include "core/parallel.hpp"
#include "core/random.hpp"
#include "core/ranking.hpp"
#include "core/rarely_run.hpp"
#include "kernels/patches.hpp"

namespace asterism {
namespace {

constexpr std::size_t pca_block_samples = 256;
constexpr int pca_iterations = 32;

/// Adds left · right to `product`, all by rows. `left` has `inner` columns. With `lower_half`, some of
/// the entries above the diagonal are skipped.
void add_matrix_product(const std::vector<float>& left, const std::vector<float>& right, std::size_t inner,
                        bool lower_half, std::vector<double>& product, const Runtime& runtime) {
  const kernels::PatchKernels& kernels = kernels::patches_kernels(runtime.simd);
  const std::size_t rows = left.size() / inner, columns = right.size() / inner, lanes = kernels.lanes;
  const std::size_t padded_rows = (rows + 3) / 4 * 4;
  std::vector<float> padded = left;
  padded.resize(padded_rows * inner);
  parallel_for(runtime, (columns + lanes - 1) / lanes, [&](std::size_t panel) {
    const std::size_t first = panel * lanes, width = std::min(lanes, columns - first);
    const std::size_t top = lower_half ? first / 4 * 4 : 0;
    std::vector<float> inputs(inner * lanes), outputs(padded_rows * lanes);
    for (std::size_t i = 0; i < inner; ++i)
      std::copy_n(&right[i * columns + first], width, &inputs[i * lanes]);
    kernels.multiply(inputs.data(), int(inner), &padded[top * inner], int(padded_rows - top),
                     &outputs[top * lanes]);
    for (std::size_t row = top; row < rows; ++row) {
      for (std::size_t j = 0; j < width; ++j) product[row * columns + first + j] += outputs[row * lanes + j];
    }
  });
}

double dot_of_rows(const double* a, const double* b, std::size_t size) {
  double sum = 0;
  for (std::size_t i = 0; i < size; ++i) sum += a[i] * b[i];
  return sum;
}

/// Gram-Schmidt. A row that lies in the span of the earlier ones is drawn afresh.
void orthonormalise_rows(std::vector<double>& rows, std::size_t size, Random& random) {
  for (std::size_t start = 0; start < rows.size();) {
    double* row = &rows[start];
    const double before = dot_of_rows(row, row, size);
    for (std::size_t earlier = 0; earlier < start; earlier += size) {
      const double overlap = dot_of_rows(row, &rows[earlier], size);
      for (std::size_t i = 0; i < size; ++i) row[i] -= overlap * rows[earlier + i];
    }
    const double after = dot_of_rows(row, row, size);
    if (after > 1e-12 * before) {
      const double factor = 1 / std::sqrt(after);
      for (std::size_t i = 0; i < size; ++i) row[i] *= factor;
      start += size;
    } else {
      for (std::size_t i = 0; i < size; ++i) row[i] = random.uniform(-1, 1);
    }
  }
}

void rotate_pairs(double* a, double* b, std::size_t count, std::size_t step, double cosine, double sine) {
  for (std::size_t i = 0; i < count * step; i += step) {
    const double first = a[i], second = b[i];
    a[i] = cosine * first - sine * second;
    b[i] = sine * first + cosine * second;
  }
}

/// Jacobi's method: makes the symmetric `matrix` diagonal, and turns the `count` `rows` along with it.
void diagonalise(std::vector<double>& matrix, std::size_t count, std::vector<double>& rows) {
  const std::size_t size = rows.size() / count;
  for (int sweep = 0; sweep < 16; ++sweep) {
    for (std::size_t p = 0; p < count; ++p) {
      for (std::size_t q = p + 1; q < count; ++q) {
        const double pp = matrix[p * count + p], qq = matrix[q * count + q], pq = matrix[p * count + q];
        if (std::fabs(pq) <= 1e-10 * (std::fabs(pp) + std::fabs(qq))) continue;
        const double theta = (qq - pp) / (2 * pq);
        const double tangent = (theta < 0 ? -1 : 1) / (std::fabs(theta) + std::sqrt(theta * theta + 1));
        const double cosine = 1 / std::sqrt(tangent * tangent + 1), sine = tangent * cosine;
        rotate_pairs(&matrix[p * count], &matrix[q * count], count, 1, cosine, sine);
        rotate_pairs(&matrix[p], &matrix[q], count, count, cosine, sine);
        rotate_pairs(&rows[p * size], &rows[q * size], size, 1, cosine, sine);
      }
    }
  }
}

/// Subspace iteration, with spare rows to speed it up, then the exact answer within that subspace.
void find_leading_axes(const std::vector<float>& covariance, std::size_t count, PcaBasis& basis,
                       const Runtime& runtime) {
  const std::size_t size = basis.mean.size(), width = std::min(size, 2 * count + 16);
  Random random(1);
  std::vector<double> rows, images(width * size);
  for (int iteration = 0; iteration < (width == size ? 1 : pca_iterations); ++iteration) {
    rows = images;
    orthonormalise_rows(rows, size, random);
    std::fill(images.begin(), images.end(), 0.0);
    add_matrix_product({rows.begin(), rows.end()}, covariance, size, false, images, runtime);
  }
  std::vector<double> within(width * width);
  for (std::size_t p = 0; p < width; ++p) {
    for (std::size_t q = 0; q <= p; ++q) {
      within[p * width + q] = within[q * width + p] = dot_of_rows(&rows[p * size], &images[q * size], size);
    }
  }
  diagonalise(within, width, rows);

  std::vector<float> variances(width);
  for (std::size_t p = 0; p < width; ++p) variances[p] = float(std::max(within[p * width + p], 0.0));
  for (const std::uint32_t p : rank_descending(variances, count)) {
    const double* row = &rows[p * size];
    double largest = 0;
    for (std::size_t i = 0; i < size; ++i)
      largest = std::fabs(row[i]) > std::fabs(largest) ? row[i] : largest;
    for (std::size_t i = 0; i < size; ++i) basis.axes.push_back(float(largest < 0 ? -row[i] : row[i]));
    basis.variances.push_back(variances[p]);
  }
}

}  // namespace

PcaTrainer::PcaTrainer(std::size_t dimensions)
    : dimensions_(dimensions), sums_(dimensions), products_(dimensions * dimensions) {}

void PcaTrainer::add(Span<const float> samples, const Runtime& runtime) {
  const std::size_t block = pca_block_samples * dimensions_;
  for (std::size_t taken = 0; block > 0 && taken < samples.size();) {
    const std::size_t count = std::min(samples.size() - taken, block - pending_.size());
    pending_.insert(pending_.end(), samples.begin() + taken, samples.begin() + taken + count);
    taken += count;
    if (pending_.size() == block) sum_pending(runtime);
  }
}

void PcaTrainer::sum_pending(const Runtime& runtime) {
  const std::size_t count = pending_.size() / dimensions_;
  if (count == 0) return;
  pending_.resize(count * dimensions_);
  if (summed_ == 0) {
    origin_.resize(dimensions_);
    for (std::size_t i = 0; i < pending_.size(); ++i) origin_[i % dimensions_] += pending_[i] / float(count);
  }
  std::vector<float> transposed(pending_.size());
  for (std::size_t sample = 0; sample < count; ++sample) {
    for (std::size_t i = 0; i < dimensions_; ++i) {
      float& value = pending_[sample * dimensions_ + i];
      value -= origin_[i];
      transposed[i * count + sample] = value;
      sums_[i] += value;
    }
  }
  add_matrix_product(transposed, pending_, count, true, products_, runtime);
  summed_ += count;
  pending_.clear();
}

ASTERISM_RARELY_RUN
Result<PcaBasis> PcaTrainer::solve(std::size_t count, const Runtime& runtime) const {
  if (count == 0 || count > dimensions_) {
    return Error{ErrorCode::invalid_argument,
                 "the number of axes must be from 1 to the number of dimensions"};
  }
  if (sample_count() <= count) return Error{ErrorCode::invalid_argument, "too few samples to train on"};
  PcaTrainer all = *this;
  all.sum_pending(runtime);

  const std::size_t size = dimensions_;
  const double share = 1 / double(all.summed_);
  PcaBasis basis;
  std::vector<float> covariance(size * size);
  for (std::size_t i = 0; i < size; ++i) {
    basis.mean.push_back(float(all.origin_[i] + all.sums_[i] * share));
    for (std::size_t j = 0; j <= i; ++j) {
      const double value = (all.products_[i * size + j] - all.sums_[i] * all.sums_[j] * share) * share;
      if (!(std::fabs(value) < 1e30))
        return Error{ErrorCode::invalid_argument, "a sample is not finite, or is huge"};
      covariance[i * size + j] = covariance[j * size + i] = float(value);
    }
  }
  find_leading_axes(covariance, count, basis, runtime);
  return basis;
}

}  // namespace asterism
