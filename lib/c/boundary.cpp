#include "c/boundary.hpp"

#include <algorithm>

namespace asterism::c {

static_assert(ASTERISM_INVALID_ARGUMENT == int(ErrorCode::invalid_argument) &&
              ASTERISM_MISMATCH == int(ErrorCode::mismatch));
static_assert(ASTERISM_BGRA == int(PixelFormat::bgra) && ASTERISM_METHOD_DUPLETS == int(Method::duplets));
static_assert(ASTERISM_VERIFY_HYPOTHESIS == int(Verifier::hypothesis));
static_assert(ASTERISM_POSE_REFINED == int(PoseEstimator::refined) &&
              ASTERISM_MASK_SEGMENTS == int(MaskKind::segments));

asterism_status report(const Status& status, asterism_error* error) {
  if (status) return ASTERISM_OK;
  if (error != nullptr) {
    const std::string& message = status.error().message;
    std::size_t size = std::min(message.size(), sizeof error->message - 1);
    while (size > 0 && (message[size] & 0xC0) == 0x80) --size;  // Never half a character.
    error->message[message.copy(error->message, size)] = '\0';
  }
  return static_cast<asterism_status>(status.error().code);
}

Status hand_over(Result<Database> database, asterism_database** output) {
  if (!database) return database.error();
  *output = new asterism_database{std::move(*database)};
  return {};
}

ImageView view_of(const asterism_image& image) {
  return {image.pixels, image.width, image.height, static_cast<PixelFormat>(image.format), image.stride};
}

asterism_image image_of(const ImageView& view) {
  return {view.pixels, view.width, view.height, static_cast<int>(view.format), view.stride};
}

}  // namespace asterism::c
