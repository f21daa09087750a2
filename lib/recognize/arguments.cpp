#include "recognize/arguments.hpp"

#include <cmath>

namespace asterism {
namespace {

Error wrong_argument(std::string message) { return {ErrorCode::invalid_argument, std::move(message)}; }

struct BoundedOption {
  const char* name;
  int value, low, high;
};

Status check_bounds(std::initializer_list<BoundedOption> options) {
  for (const BoundedOption& option : options) {
    if (option.value >= option.low && option.value <= option.high) continue;
    std::string message = option.name;
    message.append(" must be from ").append(std::to_string(option.low));
    message.append(" to ").append(std::to_string(option.high));
    return wrong_argument(message.append(", not ").append(std::to_string(option.value)));
  }
  return {};
}

BoundedOption working_size_option(int value) { return {"working_size", value, 64, 8192}; }

template <class Enum>
BoundedOption enum_option(const char* name, Enum value, Enum last) {
  return {name, static_cast<int>(value), 0, static_cast<int>(last)};
}

std::string size_in_words(const ImageView& image) {
  return std::to_string(image.width).append(" x ").append(std::to_string(image.height));
}

}  // namespace

bool is_valid_name(std::string_view name) {
  return name.size() <= max_name_bytes && name.find('\0') == std::string_view::npos;
}

std::string in_quotes(std::string_view text) { return std::string("\"").append(text).append("\""); }

Status validate_options(const DatabaseOptions& options) {
  if (options.duplet_pca && options.method != Method::duplets) {
    return wrong_argument("duplet_pca is only for the duplet method");
  }
  return check_bounds({enum_option("method", options.method, Method::duplets),
                       working_size_option(options.working_size),
                       {"view_features", options.view_features, 1, 4096},
                       {"thumbnail_size", options.thumbnail_size, 16, 512}});
}

Status validate_options(const QueryOptions& options) {
  if (!(options.min_confidence >= 0 && options.min_confidence <= 1)) {
    return wrong_argument("min_confidence must be a number from 0 to 1");
  }
  if (const std::optional<Box>& box = options.region;
      box && !(box->left < box->right && box->top < box->bottom)) {
    return wrong_argument("region must be numbers, with left below right and top below bottom");
  }
  return check_bounds({{"top", options.top, 1, INT32_MAX},
                       working_size_option(options.working_size.value_or(64)),
                       enum_option("verifier", options.verifier, Verifier::hypothesis),
                       enum_option("pose", options.pose, PoseEstimator::refined),
                       enum_option("mask", options.mask, MaskKind::segments)});
}

Status validate_view(const ImageView& photo, const ViewLabel& label) {
  if (Status valid = validate(photo); !valid) return valid;
  if (label.object.empty()) return wrong_argument("the object has no name");
  if (!is_valid_name(label.object) || !is_valid_name(label.name)) {
    return wrong_argument(
        "the names of an object and a view must have at most 4096 bytes, none of them zero");
  }
  const auto of_view = [&](const char* what, std::string_view fault) {
    std::string message = what;
    return wrong_argument(
        message.append(in_quotes(label.name.empty() ? label.object : label.name)).append(fault));
  };
  if (label.pose && !std::isfinite(label.pose->azimuth))
    return of_view("the azimuth of ", " is not a number");
  if (label.pose && !(std::fabs(label.pose->elevation) <= 90)) {
    return of_view("the elevation of ", " must be a number from -90 to 90");
  }
  const ImageView& mask = label.mask;
  if (mask.pixels == nullptr && mask.width == 0 && mask.height == 0) return {};
  if (const Status valid = validate(mask); !valid)
    return of_view("the mask of ", ": " + valid.error().message);
  if (mask.width == photo.width && mask.height == photo.height) return {};
  return of_view("the mask of ",
                 " is " + size_in_words(mask) + " pixels, but the photo is " + size_in_words(photo));
}

}  // namespace asterism
