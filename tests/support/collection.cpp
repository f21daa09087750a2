#include "support/collection.hpp"

#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "support/scenes.hpp"

namespace asterism::testing {
namespace {

void append_bits(std::string& text, std::initializer_list<float> values) {
  for (const float value : values) {
    std::uint32_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    text += ' ' + std::to_string(bits);
  }
}

}  // namespace

Image object_photo(int number, int width) { return random_picture(7000 + number, width, width * 3 / 4); }

std::string object_name(int number) { return "object " + std::to_string(number); }

Image scene_with(int number, int width) {
  Image scene = random_picture(9000 + number, width, width * 3 / 4);
  const Image photo = object_photo(number, width / 2);
  paste(photo, placed(photo, {float(scene.width) / 2, float(scene.height) / 2}, 1, 20), scene);
  return scene;
}

Database collection(const DatabaseOptions& options, int first, int end, int width) {
  const auto require = [](const auto& result) {
    if (result) return;
    std::fprintf(stderr, "%s\n", result.error().message.c_str());
    std::abort();
  };
  Result<Database> database = Database::create(options);
  require(database);
  for (int i = first; i < end; ++i) require(database->add(object_photo(i, width), {object_name(i), "front"}));
  return *database;
}

std::string transcript(const Answer& answer) {
  std::string text;
  for (const RankedObject& ranked : answer.ranking) {
    text += "ranked " + ranked.object;
    append_bits(text, {ranked.score});
    text += '\n';
  }
  for (const Detection& found : answer.detections) {
    text += "found " + found.object + ", " + found.view;
    append_bits(text, {found.confidence, found.scale, found.rotation});
    append_bits(text, {found.box.left, found.box.top, found.box.right, found.box.bottom});
    for (const float value : found.query_from_view.m) append_bits(text, {value});
    for (const Point& corner : found.outline) append_bits(text, {corner.x, corner.y});
    if (found.pose) append_bits(text, {found.pose->azimuth, found.pose->elevation});
    for (const Correspondence& match : found.matches) {
      append_bits(text, {match.view.x, match.view.y, match.query.x, match.query.y});
    }
    std::uint32_t mask_hash = 0;
    for (const std::uint8_t pixel : found.mask.pixels) mask_hash = mask_hash * 31 + pixel;
    text += " mask " + std::to_string(mask_hash) + '\n';
  }
  return text;
}

}  // namespace asterism::testing
