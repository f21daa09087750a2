// The stages one by one, with no database: extract, match, verify.
//   stages samples/desk.jpg samples/objects/astronaut.jpg
#include <asterism/exact_scan.hpp>
#include <asterism/io.hpp>
#include <asterism/picture.hpp>
#include <asterism/reference_point.hpp>
#include <asterism/sift.hpp>
#include <cstdio>

using namespace asterism;

int fail(const Error& error) {
  std::fprintf(stderr, "%s\n", error.message.c_str());
  return 1;
}

Features extract(const ImageView& photo) {
  Picture picture;
  make_picture(photo, picture);
  ScaleSpace space;
  build_scale_space(picture.luma, space);
  keep_best(space.keypoints, 3000);
  std::vector<Frame> frames = orient_keypoints(space, space.keypoints);
  std::vector<std::uint8_t> descriptors = describe_sift(space, frames);
  return {std::move(frames), std::move(descriptors), sift_size};
}

/// Each query feature's nearest neighbour, if that is clearly nearer than the next.
std::vector<Match> match(const Features& query, const Features& view) {
  const Bytes enrolled = view.descriptors;
  const std::vector<Nearby> nearest =
      scan_nearest(query.descriptors, {&enrolled, 1}, sift_size, 2, Metric::l2);
  std::vector<Match> matches;
  for (std::uint32_t i = 0; i < query.frames.size(); ++i) {
    const Nearby &best = nearest[2 * i], &next = nearest[2 * i + 1];
    if (best.distance < next.distance / 2)
      matches.push_back({view.frames[best.index], query.frames[i], 1, best.index, i});
  }
  return matches;
}

int main(int argc, char** argv) {
  if (argc != 3) return fail({{}, "usage: stages SCENE OBJECT"});
  const auto scene = read_image(argv[1]), photo = read_image(argv[2]);
  if (!scene) return fail(scene.error());
  if (!photo) return fail(photo.error());

  const Features query = extract(*scene), view = extract(*photo);
  const std::vector<Match> matches = match(query, view);
  std::printf("%zu features in the scene, %zu on the object, %zu matches\n", query.frames.size(),
              view.frames.size(), matches.size());

  const Verdict verdict =
      verify_by_reference_point(matches, length({float(scene->width), float(scene->height)}));
  for (const Consensus& placement : verdict.placements) {
    const Point centre = placement.query_from_view(Point{float(photo->width) / 2, float(photo->height) / 2});
    std::printf("%zu agree that its centre is at %.0f,%.0f\n", placement.matches.size(), centre.x, centre.y);
  }
}
