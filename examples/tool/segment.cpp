#include "asterism/segment.hpp"

#include "asterism/io.hpp"
#include "canvas.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "engine.hpp"
#include "inputs.hpp"
#include "timing.hpp"

namespace tool {
namespace {

using namespace asterism;

/// Each segment in its mean colour, with dark borders.
Image draw_segments(const ImageView& photo, const Segmentation& segments) {
  Image image = Canvas(photo).finish();
  const std::vector<std::uint32_t>& labels = segments.labels;
  std::vector<std::array<std::uint64_t, 4>> sums(segments.count);
  for (std::size_t i = 0; i < labels.size(); ++i) {
    for (std::size_t c = 0; c < 3; ++c) sums[labels[i]][c] += image.pixels[3 * i + c];
    ++sums[labels[i]][3];
  }
  const auto width = std::size_t(image.width);
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const bool border =
        (i % width != 0 && labels[i - 1] != labels[i]) || (i >= width && labels[i - width] != labels[i]);
    const auto& sum = sums[labels[i]];
    for (std::size_t c = 0; c < 3; ++c)
      image.pixels[3 * i + c] = static_cast<std::uint8_t>(sum[c] / sum[3] / (border ? 4 : 1));
  }
  return image;
}

}  // namespace

int segment(Arguments& arguments) {
  SegmentOptions options;
  options.sigma = arguments.number("--sigma", 0, 32, "blur before segmenting, in pixels (default: 0.8)")
                      .value_or(options.sigma);
  options.k =
      arguments.number("--k", 0, 1e9F, "larger gives larger segments (default: 300)").value_or(options.k);
  options.min_size =
      arguments
          .integer("--min-size", 0, 1 << 28, "join segments of fewer pixels to a neighbour (default: 50)")
          .value_or(options.min_size);
  const auto draw = arguments.text("--draw", "PNG", "save a picture of the segments");
  StageTimer timer(arguments);
  Engine engine(arguments);
  const std::string path = arguments.operands(1, 1)[0];
  refuse_overwriting(arguments, path, draw);

  const Result<Photo> photo = read_image(path);
  if (!photo) return report(photo.error());
  const Runtime runtime = engine.runtime();
  Result<Segmentation> segments = Segmentation();
  timer.time([&] { segments = asterism::segment(*photo, options, runtime); });
  if (!segments) return report({segments.error().code, path + ": " + segments.error().message});
  if (const Status written = draw ? write_image(*draw, draw_segments(*photo, *segments)) : Status();
      !written) {
    return report(written.error());
  }
  timer.print_count(path, segments->count, "segment");
  return exit_success;
}

}  // namespace tool
