#include "outcome.hpp"

#include <algorithm>
#include <cmath>

#include "canvas.hpp"
#include "text.hpp"

namespace tool {

using namespace asterism;

namespace {

template <class Items, class Write>
std::string json_array(const Items& items, const Write& write) {
  std::string json = "[";
  for (const auto& item : items) (json += json.size() > 1 ? ", " : "") += write(item);
  return json + ']';
}

std::string json_pixels(std::initializer_list<float> values) {
  return json_array(values, [](float value) { return json_number(value, 2); });
}

/// Rounded, so that 359.99 does not become 360.
std::string azimuth_text(float azimuth, int decimals) {
  const std::string text = json_number(azimuth, decimals);
  return text == "360" ? "0" : text;
}

std::string detection_json(const Detection& found, const std::string& mask, bool with_matches) {
  std::string json = "{\"object\": " + json_string(found.object) + ", \"view\": " + json_string(found.view);
  json += ", \"confidence\": " + json_number(found.confidence, 4);
  json += ", \"box\": " + json_pixels({found.box.left, found.box.top, found.box.right, found.box.bottom});
  json += ", \"outline\": " + json_array(found.outline, [](Point p) { return json_pixels({p.x, p.y}); });
  json += ", \"scale\": " + json_number(found.scale, 4) + ", \"rotation\": " + json_number(found.rotation, 2);
  if (found.pose) {
    json += ", \"azimuth\": " + azimuth_text(found.pose->azimuth, 3);
    json += ", \"elevation\": " + json_number(found.pose->elevation, 3);
  }
  json += ", \"homography\": " + json_array(found.query_from_view.m, [](float value) {
            return std::isfinite(value) ? format("%.7g", value) : "null";
          });
  json += ", \"match_count\": " + std::to_string(found.matches.size());
  if (with_matches) {
    json += ", \"matches\": " + json_array(found.matches, [](const Correspondence& match) {
              return json_pixels({match.view.x, match.view.y, match.query.x, match.query.y});
            });
  }
  if (!mask.empty()) json += ", \"mask\": " + json_string(mask);
  return json + '}';
}

std::string times_json(const Outcome& outcome) {
  constexpr const char* stages[] = {"prepare", "extract", "match", "verify", "accept", "pose", "mask"};
  static_assert(std::size(stages) == std::tuple_size_v<decltype(outcome.stage_ms)>);
  std::string json = "{\"decode\": " + json_number(outcome.decode_ms, 3);
  for (std::size_t i = 0; i < std::size(stages); ++i) {
    json += format(", \"%s\": ", stages[i]) + json_number(outcome.stage_ms[i], 3);
  }
  return json + ", \"total\": " + json_number(outcome.total_ms, 3) + '}';
}

std::string percent(float share) { return format("%.0f%%", 100 * share); }

/// Where the outline passes over the middle of the box.
Point top_middle(const Detection& found) {
  Point top{(found.box.left + found.box.right) / 2, found.box.bottom};
  for (std::size_t i = 0; i < found.outline.size(); ++i) {
    const Point a = found.outline[i], b = found.outline[(i + 1) % found.outline.size()];
    if ((a.x < top.x) != (b.x < top.x))
      top.y = std::min(top.y, a.y + (b.y - a.y) * (top.x - a.x) / (b.x - a.x));
  }
  return top;
}

std::string detection_table(const std::vector<Detection>& detections) {
  const bool posed = std::any_of(detections.begin(), detections.end(),
                                 [](const Detection& found) { return found.pose.has_value(); });
  std::vector<std::vector<std::string>> rows{{"object", "confidence", "box", "scale", "rotation"}};
  if (posed) rows[0].insert(rows[0].end(), {"azimuth", "elevation"});
  for (const Detection& found : detections) {
    const auto whole = [](float value) { return json_number(value, 0); };
    const Box& box = found.box;
    rows.push_back({found.object, percent(found.confidence),
                    whole(box.left) + ',' + whole(box.top) + ',' + whole(box.right) + ',' + whole(box.bottom),
                    format("%.2f", found.scale), whole(found.rotation)});
    if (!found.pose) continue;
    rows.back().insert(rows.back().end(),
                       {azimuth_text(found.pose->azimuth, 1), json_number(found.pose->elevation, 1)});
  }
  return table(rows);
}

}  // namespace

std::string as_table(const Outcome& outcome, bool with_ranking) {
  if (outcome.width == 0) return {};
  const Answer& answer = outcome.answer;
  std::string text = printable(outcome.image) + ": ";
  text += answer.detections.empty() ? "nothing" : counted(answer.detections.size(), "object");
  text += format(" found in %.0f ms\n", outcome.total_ms);
  if (!answer.detections.empty()) text += detection_table(answer.detections);
  if (with_ranking && !answer.ranking.empty()) {
    std::vector<std::vector<std::string>> rows{{"rank", "object", "score"}};
    for (const RankedObject& ranked : answer.ranking) {
      rows.push_back({std::to_string(rows.size()), ranked.object, format("%.3f", ranked.score)});
    }
    text += table(rows);
  }
  for (const std::string& mask : outcome.masks) text += "  mask: " + printable(mask) + '\n';
  if (!outcome.drawing.empty()) text += "  drawing: " + printable(outcome.drawing) + '\n';
  return text;
}

std::string as_json(const Outcome& outcome, bool with_matches) {
  std::string json = "{\"image\": " + json_string(outcome.image);
  if (outcome.error) json += ", \"error\": " + json_string(outcome.error->message);
  if (outcome.width != 0) json += format(", \"width\": %d, \"height\": %d", outcome.width, outcome.height);
  json += ", \"ranking\": " + json_array(outcome.answer.ranking, [](const RankedObject& ranked) {
            return "{\"object\": " + json_string(ranked.object) +
                   ", \"score\": " + json_number(ranked.score, 5) + '}';
          });
  std::size_t number = 0;
  json += ", \"detections\": " + json_array(outcome.answer.detections, [&](const Detection& found) {
            return detection_json(found, number < outcome.masks.size() ? outcome.masks[number++] : "",
                                  with_matches);
          });
  if (!outcome.drawing.empty()) json += ", \"drawing\": " + json_string(outcome.drawing);
  return json + ", \"ms\": " + times_json(outcome) + "}\n";
}

Image as_drawing(const ImageView& photo, const Answer& answer) {
  const std::vector<Detection>& all = answer.detections;
  Canvas canvas(photo);
  for (std::size_t i = 0; i < all.size(); ++i) canvas.tint(all[i].mask, palette(i));
  for (std::size_t i = all.size(); i-- > 0;) {
    canvas.polygon(all[i].outline, 1.6F * canvas.pen(), {20, 20, 20});
    canvas.polygon(all[i].outline, canvas.pen(), palette(i));
  }
  for (std::size_t i = 0; i < all.size(); ++i) {
    const Detection& found = all[i];
    std::string text = found.object + ' ' + percent(found.confidence);
    if (found.pose)
      text += " az " + azimuth_text(found.pose->azimuth, 0) + " el " + json_number(found.pose->elevation, 0);
    canvas.label(text, top_middle(found), palette(i));
  }
  return std::move(canvas).finish();
}

}  // namespace tool
