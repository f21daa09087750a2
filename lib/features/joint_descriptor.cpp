#include "features/joint_descriptor.hpp"

#include <algorithm>

#include "asterism/sift.hpp"
#include "core/math.hpp"
#include "core/parallel.hpp"
#include "features/patch_batch.hpp"

namespace asterism {
namespace {

PatchShape joint_patch() { return {sift_patch.side, sift_patch.spacing, 0.333f}; }

void root_sift_of(const PatchBatch& batch, float* values) {
  batch.kernels().gradient_histograms(batch.patches(), values);
  batch.kernels().normalise(values, sift_size, 0.11f, 1);
  batch.kernels().root(values, sift_size);
  batch.kernels().normalise(values, sift_size, 1, 1);
}

void describe_colours(const ScaleSpace& space, const ColourPyramids& colours, Span<const Frame> frames,
                      std::size_t first, std::size_t end, Simd simd, std::uint8_t* descriptors) {
  const PatchShape quarters{2, 1.4f, 0.5f};
  PatchBatch luma(quarters, simd), blue(quarters, simd), red(quarters, simd);
  // Over brightness, so that shading leaves it alone; the offset quietens the noise of dark places.
  const auto colour_byte = [](float chroma, float brightness) {
    const float value = 150.f * (chroma - 128 * fine_per_grey) / (brightness + 40.f * fine_per_grey);
    return static_cast<std::uint8_t>(128 + std::clamp(math::round_to_int(value), -127, 127));
  };
  for (; first < end; first += luma.lanes()) {
    const auto count = std::size_t(luma.sample(space, frames, first, end));
    blue.sample(colours.blue, frames, first, end);
    red.sample(colours.red, frames, first, end);
    for (std::size_t lane = 0; lane < count; ++lane) {
      std::uint8_t* out = descriptors + (first + lane) * kernels::joint_size + kernels::half_size;
      for (std::size_t quarter = 0, at = lane; quarter < 4; ++quarter, at += luma.lanes()) {
        out[quarter] = colour_byte(blue.patches()[at], luma.patches()[at]);
        out[4 + quarter] = colour_byte(red.patches()[at], luma.patches()[at]);
      }
    }
  }
}

}  // namespace

std::vector<std::uint8_t> describe_joint(const ScaleSpace& space, const ColourPyramids& colours,
                                         const JointFrames& joint, Span<const float> projection,
                                         const Runtime& runtime) {
  using kernels::joint_size;
  using kernels::shape_size;
  const std::vector<Frame>& frames = joint.frames;
  std::vector<std::uint8_t> descriptors(frames.size() * joint_size);
  parallel_ranges(runtime, frames.size(), 64, [&](std::size_t first, std::size_t end) {
    if (!colours.empty())
      describe_colours(space, colours, frames, first, end, runtime.simd, descriptors.data());
    PatchBatch batch(joint_patch(), runtime.simd);
    Plane<float> inputs = batch.make_values(shape_inputs), shapes = batch.make_values(shape_size);
    inputs.fill(1);
    for (; first < end; first += batch.lanes()) {
      const int count = batch.sample(space, frames, first, end);
      root_sift_of(batch, inputs.row(0));
      batch.kernels().multiply(inputs.row(0), shape_inputs, projection.data(), shape_size, shapes.row(0));
      batch.kernels().normalise(shapes.row(0), shape_size, 1, shape_length);
      std::uint8_t bytes[kernels::max_lanes][shape_size];
      batch.kernels().to_bytes(shapes.row(0), shape_size, 127.5f, count, shape_size, bytes[0]);
      for (std::size_t lane = 0; lane < std::size_t(count); ++lane) {
        std::uint8_t* out = &descriptors[(first + lane) * joint_size];
        for (int i = 0; i < kernels::half_size; ++i)
          out[i] =
              static_cast<std::uint8_t>(bytes[lane][i] >> 4 | (bytes[lane][kernels::half_size + i] & 0xF0));
        out[joint_size - 1] = static_cast<std::uint8_t>((out[joint_size - 1] & 0xFE) |
                                                        (first + lane >= joint.keypoint_count ? 1 : 0));
      }
    }
  });
  return descriptors;
}

std::vector<float> describe_root_sift(const ScaleSpace& space, Span<const Frame> frames,
                                      const Runtime& runtime) {
  std::vector<float> rows;
  PatchBatch batch(joint_patch(), runtime.simd);
  Plane<float> values = batch.make_values(sift_size);
  for (std::size_t first = 0; first < frames.size(); first += batch.lanes()) {
    const int count = batch.sample(space, frames, first, frames.size());
    root_sift_of(batch, values.row(0));
    for (int lane = 0; lane < count; ++lane) {
      for (std::size_t i = 0; i < sift_size; ++i)
        rows.push_back(values.row(0)[i * batch.lanes() + std::size_t(lane)]);
    }
  }
  return rows;
}

}  // namespace asterism
