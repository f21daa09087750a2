#include "scoring.hpp"

#include <algorithm>
#include <cmath>

#include "asterism/evaluation.hpp"
#include "asterism/pose.hpp"

namespace tool {

using namespace asterism;

namespace {

/// In degrees: what a miss costs, and the most that any error does.
constexpr double pose_cap = 20;

Result<Truth> read_truth(const ImageList& list, std::size_t row) {
  const auto pose = list.pose(row);
  if (!pose) return pose.error();
  std::vector<std::optional<float>> values;
  for (const char* column : {"x0", "y0", "x1", "y1", "scale", "rotation"}) {
    const auto value = list.number(row, column);
    if (!value) return value.error();
    values.push_back(*value);
  }
  Truth truth{list.text(row, "object"), list.path(row, "mask"), *pose, std::nullopt, values[4], values[5]};
  const auto blanks = std::count(values.begin(), values.begin() + 4, std::nullopt);
  if (blanks == 0) truth.box = Box{*values[0], *values[1], *values[2], *values[3]};
  if (blanks != 4 &&
      (!truth.box || truth.box->left >= truth.box->right || truth.box->top >= truth.box->bottom)) {
    return Error{ErrorCode::corrupt,
                 list.place(row) + ": a box needs x0 < x1 and y0 < y1, with no thousands separators"};
  }
  if (truth.scale && *truth.scale <= 0)
    return Error{ErrorCode::corrupt, list.place(row) + ": scale must be positive"};
  return truth;
}

float box_overlap(const Box& a, const Box& b) {
  const auto area = [](const Box& box) {
    return std::max(0.0F, box.right - box.left) * std::max(0.0F, box.bottom - box.top);
  };
  const float both = area({std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right),
                           std::min(a.bottom, b.bottom)});
  return both / (area(a) + area(b) - both);
}

Result<double> mask_overlap(const Image& found, const std::string& path) {
  const Result<Image> truth = read_mask(path);
  if (!truth) return truth.error();
  if (truth->width != found.width || truth->height != found.height) {
    return Error{ErrorCode::mismatch, path + ": the mask is not as large as its photo"};
  }
  std::size_t both = 0, either = 0;
  for (std::size_t i = 0; i < found.pixels.size(); ++i) {
    both += (found.pixels[i] & truth->pixels[i]) >> 7;
    either += (found.pixels[i] | truth->pixels[i]) >> 7;
  }
  return either == 0 ? 1.0 : double(both) / double(either);
}

double turn_between(float a, float b) { return std::fabs(std::remainder(double{a} - b, 360.0)); }

void score_ranking(const Question& question, const Answer& answer, Scores& scores) {
  std::vector<std::string> names;
  for (const Truth& truth : question.present) {
    if (std::count(names.begin(), names.end(), truth.object) == 0) names.push_back(truth.object);
  }
  const bool first =
      !answer.ranking.empty() && std::count(names.begin(), names.end(), answer.ranking[0].object) != 0;
  scores[Figure::map].push_back(100.0 * average_precision(answer.ranking, names));
  scores[Figure::top1].push_back(first ? 100 : 0);
}

/// `found` is null for a miss.
void score_placement(const Truth& truth, const Detection* found, Scores& scores) {
  if (const std::optional<Pose>& pose = truth.pose) {
    const bool posed = found != nullptr && found->pose;
    scores[Figure::pose].push_back(posed ? std::min<double>(pose_cap, angle_between(*found->pose, *pose))
                                         : pose_cap);
    if (posed) scores[Figure::azimuth].push_back(turn_between(found->pose->azimuth, pose->azimuth));
    if (posed) scores[Figure::elevation].push_back(turn_between(found->pose->elevation, pose->elevation));
  }
  if (found == nullptr) return;
  if (truth.rotation) scores[Figure::rotation].push_back(turn_between(found->rotation, *truth.rotation));
  if (truth.scale) scores[Figure::scale].push_back(100 * std::fabs(double{found->scale} / *truth.scale - 1));
}

}  // namespace

Result<std::vector<Question>> read_questions(const std::string& path) {
  const Result<ImageList> list = read_list(path);
  if (!list) return list.error();
  if (!list->has("object"))
    return Error{ErrorCode::corrupt, path + ": no column named \"object\" holds the answers"};
  if (list->size() == 0) return Error{ErrorCode::corrupt, path + ": the list names no images"};
  std::vector<Question> questions;
  std::map<std::string, std::size_t> number_of;
  for (std::size_t row = 0; row < list->size(); ++row) {
    const std::string image = list->path(row, "image");
    if (image.empty()) return Error{ErrorCode::corrupt, list->place(row) + ": the image is blank"};
    const Result<Truth> truth = read_truth(*list, row);
    if (!truth) return truth.error();
    const auto [entry, is_new] = number_of.emplace(image, questions.size());
    if (is_new) questions.push_back({image});
    Question& question = questions[entry->second];
    question.optional += ' ' + list->text(row, "optional") + ' ';
    if (!truth->object.empty()) question.present.push_back(*truth);
  }
  return questions;
}

Result<Scores> score(const Question& question, const Answer& answer) {
  std::vector<const Detection*> unused;
  for (const Detection& found : answer.detections) {
    if (question.optional.find(' ' + found.object + ' ') == std::string::npos) unused.push_back(&found);
  }
  Scores scores;
  if (question.present.empty()) {
    scores[Figure::false_accept].push_back(unused.empty() ? 0 : 100);
  } else {
    score_ranking(question, answer, scores);
  }
  for (const Truth& truth : question.present) {
    const auto match = std::find_if(unused.begin(), unused.end(), [&](const Detection* found) {
      return found->object == truth.object && (!truth.box || box_overlap(found->box, *truth.box) >= 0.5F);
    });
    const Detection* found = match == unused.end() ? nullptr : *match;
    scores[Figure::recall].push_back(found != nullptr ? 100 : 0);
    if (found != nullptr) {
      unused.erase(match);
      scores[Figure::precision].push_back(100);
    }
    score_placement(truth, found, scores);
    if (truth.mask.empty()) continue;
    const Result<double> overlap = found != nullptr ? mask_overlap(found->mask, truth.mask) : 0.0;
    if (!overlap) return overlap.error();
    scores[Figure::mask_iou].push_back(100 * *overlap);
  }
  scores[Figure::precision].resize(scores[Figure::precision].size() + unused.size(), 0);
  return scores;
}

}  // namespace tool
