// Every stage alone, on a small and a large input.
#include <cstdio>

#include "asterism/duplets.hpp"
#include "asterism/exact_scan.hpp"
#include "asterism/fitting.hpp"
#include "asterism/hypothesis.hpp"
#include "asterism/io.hpp"
#include "asterism/median_hash.hpp"
#include "asterism/pca_sift.hpp"
#include "asterism/picture.hpp"
#include "asterism/pose.hpp"
#include "asterism/reference_point.hpp"
#include "asterism/segment.hpp"
#include "asterism/sift.hpp"
#include "core/random.hpp"
#include "io/run_length_png.hpp"
#include "io/stb.hpp"
#include "measure.hpp"

namespace bench {
namespace {

using namespace asterism;

void time(const char* name, const std::function<void()>& work) { print_row(name, fastest_ms(work)); }

/// `work` returns how many things it made.
void time_counting(const char* name, const std::function<std::size_t()>& work) {
  std::size_t count = 0;
  const double ms = fastest_ms([&] { count = work(); });
  print_row(name, ms, "makes " + std::to_string(count));
}

void time_files(const Image& photo) {
  const auto jpeg = checked(io::encode_with_stb(photo, io::ImageFormat::jpeg));
  const auto png = checked(io::encode_with_stb(photo, io::ImageFormat::png));
  time("decode JPEG", [&] { checked(decode_image(jpeg)); });
  time("decode PNG", [&] { checked(decode_image(png)); });
  Image mask(photo.width, photo.height, PixelFormat::grey);
  for (int y = 0; y < mask.height; ++y) std::fill_n(mask.row(y) + y / 4, y / 2, std::uint8_t{255});
  time("encode a mask", [&] { io::encode_run_length_png(mask); });
}

void time_keypoints(PlaneView<std::uint8_t> grey, const Runtime& runtime) {
  FinePlane plane(grey.width, grey.height), blurred;
  plane.fill(1000);
  time("Gaussian blur, sigma 1.6", [&] { gaussian_blur(plane, 1.6F, blurred, runtime); });
  ScaleSpace space;
  time_counting("scale space and DoG", [&] {
    build_scale_space(grey, space, {}, runtime);
    return space.keypoints.size();
  });
  std::vector<Frame> frames;
  time_counting("keypoint orientations",
                [&] { return (frames = orient_keypoints(space, space.keypoints, runtime)).size(); });
  time("SIFT descriptors", [&] { describe_sift(space, frames, runtime); });
  const PcaSift basis;
  std::vector<std::uint8_t> descriptors;
  time("PCA-SIFT descriptors", [&] { descriptors = basis.describe(space, frames, runtime); });

  const Bytes all(descriptors);
  time("exact scan, those against those", [&] {
    scan_nearest(all, {&all, 1}, pca_sift_size, 4, Metric::l2, runtime);
  });
  const MedianHash hash(MedianHash::train(all, pca_sift_size));
  std::vector<MedianHash::Probe> probes;
  time("hash, 16 probes each", [&] {
    for (std::size_t at = 0; at < all.size(); at += pca_sift_size) hash.probe(&all[at], 16, 16, probes);
  });
  const std::vector<float> samples(descriptors.begin(), descriptors.end());
  time("PCA of those", [&] {
    PcaTrainer trainer(pca_sift_size);
    trainer.add(samples, runtime);
    checked(trainer.solve(8, runtime));
  });
}

void time_duplets(PlaneView<std::uint8_t> grey, const Runtime& runtime) {
  OrientationField field;
  time("local orientation", [&] { field = local_orientation(grey, {}, runtime); });
  std::vector<Point> points;
  time_counting("star points", [&] { return (points = detect_stars(field, {}, {}, runtime)).size(); });
  std::vector<Frame> pairs;
  time_counting("point pairs", [&] { return (pairs = pair_points(points)).size(); });
  time("duplet descriptors", [&] { describe_duplets(field, pairs, DupletOptions().patch_side, runtime); });
}

/// A third of the matches are right.
void time_verifiers(std::size_t count, const Runtime& runtime) {
  Random random(1);
  const auto point = [&](float least, float most) {
    return Point{random.uniform(least, most), random.uniform(least, most)};
  };
  const Similarity truth{{0.6F, 0.3F}, {200, 20}};
  std::vector<Match> matches;
  std::vector<Correspondence> right;
  std::vector<PoseVote> votes;
  for (std::uint32_t i = 0; i < count; ++i) {
    const Frame view{point(0, 400), point(3, 20)};
    matches.push_back({view, i % 3 == 0 ? truth(view) : Frame{point(0, 600), point(-20, 20)}, 1, i, i});
    if (i % 3 == 0) right.push_back({view.centre, truth(view.centre) + point(-1, 1)});
    votes.push_back({{float(10 * (i % 36)), float(10 * (i % 5))}, random.uniform(1, 2)});
  }
  std::printf("%d matches\n", static_cast<int>(count));
  time("vote", [&] { verify_by_vote(matches, runtime); });
  time("weak geometric consistency", [&] { verify_by_wgc(matches, {}, runtime); });
  time("reference point", [&] { verify_by_reference_point(matches, 800, {}, runtime); });
  time("hypothesis", [&] { verify_by_hypothesis(matches, {}, runtime); });
  time("fit a homography", [&] { fit_homography(right); });
  time("pose by channels", [&] { pose_by_channels(votes); });
}

}  // namespace

void stages(const Runtime& runtime) {
  for (const int width : {160, 1280}) {
    const Image photo = scene_of_three(width, width * 3 / 4);
    std::printf("%d by %d pixels\n", photo.width, photo.height);
    time_files(photo);
    Picture picture;
    time("picture, reduced by 1.5", [&] { make_picture(photo, picture, {width * width / 3}, runtime); });
    time("picture", [&] { make_picture(photo, picture, {}, runtime); });
    time_keypoints(picture.luma, runtime);
    time_duplets(picture.luma, runtime);
    time_counting("Felzenszwalb", [&] { return checked(segment(photo, {}, runtime)).count; });
  }
  time_verifiers(60, runtime);
  time_verifiers(2000, runtime);
}

}  // namespace bench
