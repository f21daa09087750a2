// What a small device does. Each function is linked alone, to be measured.
#include "asterism/asterism.hpp"

extern "C" int recognise_frame(const std::uint8_t* file, std::size_t size, const std::uint8_t* luma) {
  const auto database = asterism::Database::open_in_place({file, size});
  if (!database) return -1;
  const auto answer = database->query({luma, 320, 240});
  return answer ? static_cast<int>(answer->detections.size()) : -1;
}

extern "C" int learn_and_recognise_frame(const std::uint8_t* object, const std::uint8_t* luma) {
  auto database = asterism::Database::create(asterism::DatabaseOptions::small());
  if (!database || !database->add({object, 320, 240}, {"object"})) return -1;
  const auto file = database->save();
  return file ? recognise_frame(file->data(), file->size(), luma) : -1;
}
