#include "query_flags.hpp"

#include <algorithm>

#include "asterism/io.hpp"
#include "text.hpp"

namespace tool {

using namespace asterism;

namespace {

std::optional<Box> parse_box(const std::string& text) {
  std::vector<float> sides;
  for (std::size_t start = 0, end = 0; end != std::string::npos; start = end + 1) {
    end = text.find(',', start);
    const std::optional<double> side = parse_number(text.substr(start, end - start));
    if (!side) return std::nullopt;
    sides.push_back(static_cast<float>(*side));
  }
  if (sides.size() != 4 || sides[0] >= sides[2] || sides[1] >= sides[3]) return std::nullopt;
  return Box{sides[0], sides[1], sides[2], sides[3]};
}

}  // namespace

QueryOptions query_flags(Arguments& arguments, int default_top) {
  QueryOptions options;
  options.top = arguments.integer("--top", 1, 1000000000, "how many objects to rank").value_or(default_top);
  const std::string confidence_help =
      format("drop detections less sure than this (default: %g)", options.min_confidence);
  options.min_confidence =
      arguments.number("--min-confidence", 0, 1, confidence_help.c_str()).value_or(options.min_confidence);
  options.objects = arguments.texts("--object", "NAME", "look only for this object; may be repeated");
  if (const auto region = arguments.text("--region", "LEFT,TOP,RIGHT,BOTTOM", "look only in these pixels")) {
    options.region = parse_box(*region);
    if (!options.region) arguments.refuse("--region takes LEFT,TOP,RIGHT,BOTTOM, not \"" + *region + '"');
  }
  options.working_size = arguments.integer("--working-size", 64, 8192,
                                           "larger finds smaller objects in large photos, more slowly");
  options.verifier = arguments
                         .choice("--verify", {"vote", "wgc", "reference-point", "hypothesis"},
                                 "how matches are judged (default: the method's own)", Verifier::vote)
                         .value_or(options.verifier);
  options.pose = arguments
                     .choice<PoseEstimator>("--pose", {"nearest", "channels", "refined"},
                                            "how the direction is estimated (default: refined)")
                     .value_or(options.pose);
  options.mask =
      arguments
          .choice("--mask-kind", {"visible", "segments"},
                  "the object less what covers it (default), or the paper's segments", MaskKind::visible)
          .value_or(MaskKind::visible);
  return options;
}

Result<Database> open_for_query(const std::string& path, const QueryOptions& options) {
  Result<Database> database = open_database(path);
  if (!database || options.objects.empty()) return database;
  const std::vector<std::string> known = database->objects();
  for (const std::string& object : options.objects) {
    if (std::binary_search(known.begin(), known.end(), object)) continue;
    return Error{ErrorCode::invalid_argument,
                 format("%s: no object is named \"%s\"", path.c_str(), object.c_str())};
  }
  return database;
}

}  // namespace tool
