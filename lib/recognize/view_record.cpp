#include "recognize/view_record.hpp"

#include <algorithm>
#include <cmath>

#include "core/math.hpp"
#include "core/polygon.hpp"
#include "recognize/arguments.hpp"
#include "recognize/checksum.hpp"

namespace asterism {
namespace {

enum ViewFlag : std::uint32_t { view_has_pose = 1, view_has_colour = 2, view_has_mask = 4 };

constexpr std::uint32_t max_outline_corners = 256;
constexpr float packed_reach = 32767;

/// How far from the photo's corner a view's frames and outline may lie.
float greatest_reach(const View& view) { return 4 * float(std::max(view.width, view.height)); }

Bytes bytes_of_text(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

std::string_view text_of_bytes(Bytes bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

void write_plane(const PlaneView<std::uint8_t>& plane, ByteWriter& out) {
  for (int y = 0; y < plane.height; ++y) out.bytes({plane.row(y), std::size_t(plane.width)});
}

PlaneView<std::uint8_t> read_plane(ByteReader& in, int width, int height) {
  return {in.bytes(std::uint64_t(width) * std::uint64_t(height)).data(), width, height, width};
}

void write_view_arrays(const View& view, ByteWriter& out) {
  out.array<Point, float>(view.outline);
  out.array<PackedFrame, std::int16_t>(view.frames);
  out.bytes(view.descriptors);
  out.bytes(view.gist);
  const PictureView& thumbnail = view.thumbnail;
  for (const auto* plane : {&thumbnail.luma, &thumbnail.blue, &thumbnail.red, &thumbnail.mask}) {
    write_plane(*plane, out);
  }
}

/// Written so that a NaN fails each test.
bool has_sane_values(const View& view) {
  const auto within = [](float value, float low, float high) { return value >= low && value <= high; };
  const float reach = greatest_reach(view);
  const auto near = [&](Point p) { return within(p.x, -reach, reach) && within(p.y, -reach, reach); };
  const Similarity& placing = view.thumbnail.photo_from_picture;
  const Point far_corner{float(view.thumbnail.luma.width - 1), float(view.thumbnail.luma.height - 1)};
  if (view.object.empty() || !is_valid_name(view.object) || !is_valid_name(view.name)) return false;
  if (view.pose && !(within(view.pose->azimuth, 0, 360) && within(view.pose->elevation, -90, 90)))
    return false;
  if (!within(view.frame_unit, 1 / packed_reach, reach / packed_reach)) return false;
  if (!within(placing.factor.x, 0.125f, reach) || !near(placing.shift) || !near(placing(far_corner)))
    return false;
  if (!std::all_of(view.outline.begin(), view.outline.end(), near)) return false;
  const Box box = bounds_of(view.outline);
  unsigned pointless = 0;
  for (const PackedFrame& frame : view.frames) pointless |= (frame.axis_x | frame.axis_y) == 0 ? 1 : 0;
  return pointless == 0 && box.right - box.left >= 0.25f && box.bottom - box.top >= 0.25f;
}

/// Sets the view's frame unit to the finest that reaches all the frames.
std::vector<PackedFrame> pack_frames(const std::vector<Frame>& frames, View& view) {
  float reach = 1;
  for (const Frame& frame : frames) {
    for (const float value : {frame.centre.x, frame.centre.y, frame.axis.x, frame.axis.y}) {
      reach = std::max(reach, std::fabs(value));
    }
  }
  view.frame_unit = std::min(reach, greatest_reach(view)) / packed_reach;
  const auto pack = [&](float value) {
    return static_cast<std::int16_t>(
        math::round_to_int(std::clamp(value / view.frame_unit, -packed_reach, packed_reach)));
  };
  std::vector<PackedFrame> packed(frames.size());
  for (std::size_t i = 0; i < frames.size(); ++i) {
    packed[i] = {pack(frames[i].centre.x), pack(frames[i].centre.y), pack(frames[i].axis.x),
                 pack(frames[i].axis.y)};
    if (packed[i].axis_x == 0 && packed[i].axis_y == 0) packed[i].axis_x = 1;
  }
  return packed;
}

/// One direction, one set of bits: adding zero turns -0 into 0.
Pose canonical_pose(Pose pose) {
  float azimuth = std::fmod(pose.azimuth, 360.f);
  if (azimuth < 0) azimuth += 360;
  return {azimuth < 360 ? azimuth + 0.f : 0.f, pose.elevation + 0.f};
}

std::uint64_t hash_of_photo(const Picture& thumbnail, const ImageView& photo, int side,
                            const Runtime& runtime) {
  Picture unmasked;
  if (!thumbnail.mask.empty()) make_picture(photo, unmasked, {std::int64_t{side} * side}, runtime);
  return hash_of_written([&](ByteWriter& out) {
    out.u32(std::uint32_t(photo.width));
    out.u32(std::uint32_t(photo.height));
    write_plane((thumbnail.mask.empty() ? thumbnail : unmasked).luma, out);
  });
}

}  // namespace

void write_view(const View& view, ByteWriter& out) {
  const PictureView& thumbnail = view.thumbnail;
  std::uint32_t flags = 0;
  if (view.pose) flags |= view_has_pose;
  if (!thumbnail.blue.empty()) flags |= view_has_colour;
  if (!thumbnail.mask.empty()) flags |= view_has_mask;
  out.u64(view.source);
  out.u64(view.fingerprint);
  out.u32(flags);
  for (const int size : {view.width, view.height, thumbnail.luma.width, thumbnail.luma.height}) {
    out.u32(std::uint32_t(size));
  }
  for (const std::size_t count :
       {view.outline.size(), view.frames.size(), view.object.size(), view.name.size()}) {
    out.u32(std::uint32_t(count));
  }
  const Pose pose = view.pose.value_or(Pose{});
  const Similarity& placing = thumbnail.photo_from_picture;
  for (const float value :
       {pose.azimuth, pose.elevation, view.frame_unit, placing.factor.x, placing.shift.x, placing.shift.y}) {
    out.f32(value);
  }
  write_view_arrays(view, out);
  out.bytes(bytes_of_text(view.object));
  out.bytes(bytes_of_text(view.name));
  out.align(8);
}

std::optional<View> read_view(ByteReader& in, const Recipe& recipe, Owner owner) {
  View view;
  view.recipe = recipe.hash;
  view.descriptor_size = recipe.stages->descriptor_size();
  view.source = in.u64();
  view.fingerprint = in.u64();
  const std::uint32_t flags = in.u32();
  int sides[4] = {};
  for (int& side : sides) {
    const std::uint32_t stored = in.u32();
    if (stored == 0 || stored > max_image_pixels) return {};
    side = static_cast<int>(stored);
  }
  const auto [width, height, columns, rows] = sides;
  const std::uint32_t corners = in.u32(), features = in.u32(), object_size = in.u32(), name_size = in.u32();
  if (std::int64_t{width} * height > max_image_pixels || corners < 3 || corners > max_outline_corners ||
      features > 1U << InvertedFile::feature_bits || flags > 7) {
    return {};
  }
  view.width = width;
  view.height = height;
  const float azimuth = in.f32(), elevation = in.f32();
  if ((flags & view_has_pose) != 0) view.pose = Pose{azimuth, elevation};
  view.frame_unit = in.f32();
  const float scale = in.f32(), left = in.f32(), top = in.f32();
  view.thumbnail.photo_from_picture = {{scale, 0}, {left, top}};

  view.outline = in.array<Point, float>(corners, owner);
  view.frames = in.array<PackedFrame, std::int16_t>(features, owner);
  view.descriptors = in.bytes(std::uint64_t{features} * view.descriptor_size);
  view.gist = in.bytes(recipe.stages->gist_size());
  view.thumbnail.luma = read_plane(in, columns, rows);
  if ((flags & view_has_colour) != 0) {
    view.thumbnail.blue = read_plane(in, (columns + 1) / 2, (rows + 1) / 2);
    view.thumbnail.red = read_plane(in, (columns + 1) / 2, (rows + 1) / 2);
  }
  if ((flags & view_has_mask) != 0) view.thumbnail.mask = read_plane(in, columns, rows);
  view.object = text_of_bytes(in.bytes(object_size));
  view.name = text_of_bytes(in.bytes(name_size));
  in.align(8);
  if (in.overran() || !has_sane_values(view)) return {};
  view.owner = std::move(owner);
  return view;
}

Result<std::shared_ptr<const View>> copy_view(const View& view, const Recipe& recipe) {
  std::vector<std::uint8_t> record;
  ByteWriter out(appending_to(record));
  write_view(view, out);
  out.flush();
  Owner owner;
  ByteReader in({owned_copy(record, owner), record.size()});
  std::optional<View> copy = read_view(in, recipe, std::move(owner));
  if (!copy) return Error{ErrorCode::invalid_argument, "the photo's shape or mask is too extreme to enrol"};
  return std::shared_ptr<const View>(std::make_shared<View>(std::move(*copy)));
}

Result<std::shared_ptr<const View>> pack_view(const Analysis& analysis, const ImageView& photo,
                                              const ViewLabel& label, const Recipe& recipe,
                                              const Runtime& runtime) {
  View view;
  view.object = label.object;
  view.name = label.name;
  if (label.pose) view.pose = canonical_pose(*label.pose);
  view.width = photo.width;
  view.height = photo.height;
  const std::vector<PackedFrame> frames = pack_frames(analysis.features.frames, view);
  view.frames = frames;
  view.descriptors = analysis.features.descriptors;
  const std::vector<std::uint8_t> gist = recipe.stages->gist(analysis.features, runtime.simd);
  view.gist = gist;
  view.outline = analysis.outline;
  view.thumbnail = analysis.thumbnail;
  view.source = hash_of_photo(analysis.thumbnail, photo, recipe.options.thumbnail_size, runtime);
  view.fingerprint = hash_of_written([&](ByteWriter& out) { write_view_arrays(view, out); });
  return copy_view(view, recipe);
}

}  // namespace asterism
