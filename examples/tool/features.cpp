#include <cmath>

#include "asterism/duplets.hpp"
#include "asterism/io.hpp"
#include "asterism/pca_sift.hpp"
#include "asterism/picture.hpp"
#include "asterism/sift.hpp"
#include "canvas.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "engine.hpp"
#include "inputs.hpp"
#include "text.hpp"
#include "timing.hpp"

namespace tool {
namespace {

using namespace asterism;

enum class Kind { sift, pca_sift, stars, duplets };

bool is_keypoint(Kind kind) { return kind == Kind::sift || kind == Kind::pca_sift; }

Features extract(Kind kind, PlaneView<std::uint8_t> grey, const Runtime& runtime) {
  if (kind == Kind::sift) return extract_sift(grey, {}, runtime);
  if (kind == Kind::pca_sift) return extract_pca_sift(grey, {}, runtime);
  if (kind == Kind::duplets) return extract_duplets(grey, {}, {}, runtime);
  Features stars;
  for (const Point point : detect_stars(local_orientation(grey, {}, runtime), {}, {}, runtime)) {
    stars.frames.push_back({point, {StarOptions().sigma, 0}});
  }
  return stars;
}

/// COLMAP's text format. The scale is a point's sigma, or half a pair's length.
std::string as_text(const Features& features, Kind kind) {
  std::string text =
      std::to_string(features.frames.size()) + ' ' + std::to_string(features.descriptor_size) + '\n';
  for (std::size_t i = 0; i < features.frames.size(); ++i) {
    const auto [centre, axis] = features.frames[i];
    const float scale = length(axis) / (is_keypoint(kind) ? axis_per_sigma : 1);
    text += format("%.3f %.3f %.3f %.4f", centre.x, centre.y, scale, std::atan2(axis.y, axis.x));
    for (std::size_t k = 0; k < features.descriptor_size; ++k)
      (text += ' ') += std::to_string(features.descriptor(i)[k]);
    text += '\n';
  }
  return text;
}

Image draw_keypoints(const ImageView& photo, const Features& features) {
  Canvas canvas(photo);
  for (const auto& [centre, axis] : features.frames) {
    canvas.circle(centre, length(axis), 0.6F, palette(0));
    canvas.line(centre, centre + axis, 0.6F, palette(1));
  }
  return std::move(canvas).finish();
}

/// On the orientation image, as in the paper.
Image draw_stars(const OrientationField& field, const Features& features, Kind kind) {
  constexpr Colour white{255, 255, 255};
  Canvas canvas(draw_orientation(field));
  for (const auto& [centre, axis] : features.frames) {
    if (kind == Kind::duplets) canvas.line(centre - axis, centre + axis, 0.3F, white);
    canvas.circle(kind == Kind::duplets ? centre - axis : centre, 2, 0.8F, white);
  }
  return std::move(canvas).finish();
}

}  // namespace

int features(Arguments& arguments) {
  const auto kind = arguments
                        .choice<Kind>("--kind", {"sift", "pca-sift", "stars", "duplets"},
                                      "keypoints with either descriptor, star points, or pairs of those")
                        .value_or(Kind::sift);
  const auto out = arguments.text("--out", "TXT", "save them in COLMAP's text format");
  const auto draw = arguments.text("--draw", "PNG", "save a picture of them");
  StageTimer timer(arguments);
  Engine engine(arguments);
  const std::string path = arguments.operands(1, 1)[0];
  refuse_overwriting(arguments, path, out);
  refuse_overwriting(arguments, path, draw);

  const Result<Photo> photo = read_image(path);
  if (!photo) return report(photo.error());
  const Runtime runtime = engine.runtime();
  Picture picture;
  make_picture(*photo, picture, {}, runtime);
  Features found;
  timer.time([&] { found = extract(kind, picture.luma, runtime); });

  if (out) {
    const std::string text = as_text(found, kind);
    const Status written =
        write_file(*out, {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()});
    if (!written) return report(written.error());
  }
  if (draw) {
    const Status written = write_image(
        *draw, is_keypoint(kind) ? draw_keypoints(*photo, found)
                                 : draw_stars(local_orientation(picture.luma, {}, runtime), found, kind));
    if (!written) return report(written.error());
  }
  timer.print_count(path, found.frames.size(), "feature");
  return exit_success;
}

}  // namespace tool
