#include <algorithm>
#include <numeric>

#include "commands.hpp"
#include "console.hpp"
#include "engine.hpp"
#include "query_flags.hpp"
#include "scoring.hpp"
#include "text.hpp"

namespace tool {
namespace {

using namespace asterism;

double mean(std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / double(values.size());
}

double median(std::vector<double>& values) {
  std::sort(values.begin(), values.end());
  return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

struct Line {
  Figure figure;
  double (*summarise)(std::vector<double>&);
  const char *key, *title, *unit, *over;
};

constexpr Line lines[] = {
    {Figure::map, mean, "map", "mean average precision", "%", "photo"},
    {Figure::top1, mean, "top1", "right at rank 1", "%", "photo"},
    {Figure::recall, mean, "recall", "recall", "%", "object"},
    {Figure::precision, mean, "precision", "precision", "%", "detection"},
    {Figure::false_accept, mean, "false_accept", "false accepts", "%", "empty photo"},
    {Figure::mask_iou, mean, "mask_iou", "mask overlap", "%", "object"},
    {Figure::pose, mean, "pose_mean", "pose error, mean", " deg", "object"},
    {Figure::pose, median, "pose_median", "pose error, median", " deg", "object"},
    {Figure::azimuth, mean, "azimuth_mean", "azimuth error, mean", " deg", "found object"},
    {Figure::elevation, mean, "elevation_mean", "elevation error, mean", " deg", "found object"},
    {Figure::rotation, median, "rotation_median", "rotation error, median", " deg", "found object"},
    {Figure::scale, median, "scale_median", "scale error, median", "%", "found object"},
    {Figure::ms, mean, "ms", "time, with decoding", " ms", "photo"},
};

std::string summary(Scores& scores, bool json) {
  std::string fields;
  std::vector<std::vector<std::string>> rows;
  for (const Line& line : lines) {
    std::vector<double>& values = scores[line.figure];
    if (values.empty()) continue;
    const double value = line.summarise(values);
    fields += format("%s\"%s\": ", fields.empty() ? "" : ", ", line.key) + json_number(value, 2);
    rows.push_back(
        {line.title, format("%6.2f%s", value, line.unit), "over " + counted(values.size(), line.over)});
  }
  return json ? '{' + fields + "}\n" : table(rows);
}

Result<Scores> ask(const Database& database, const Question& question, QueryOptions options,
                   const Runtime& runtime) {
  const auto has_mask = [](const Truth& truth) { return !truth.mask.empty(); };
  if (std::none_of(question.present.begin(), question.present.end(), has_mask)) options.mask = MaskKind::none;
  const Stopwatch stopwatch;
  const Result<Photo> photo = read_image(question.image);
  if (!photo) return photo.error();
  const Result<Answer> answer = database.query(*photo, options, runtime);
  if (!answer) return Error{answer.error().code, question.image + ": " + answer.error().message};
  const double time = stopwatch.milliseconds();
  Result<Scores> scores = score(question, *answer);
  if (scores) (*scores)[Figure::ms].push_back(time);
  return scores;
}

void warn_of_unknown_objects(const Database& database, const std::vector<Question>& questions) {
  const std::vector<std::string> known = database.objects();
  for (const Question& question : questions) {
    for (const Truth& truth : question.present) {
      if (std::binary_search(known.begin(), known.end(), truth.object)) continue;
      note("the list names objects that are not enrolled, such as \"" + truth.object +
           "\"; they count as missed");
      return;
    }
  }
}

}  // namespace

int eval(Arguments& arguments) {
  const auto list = arguments.text("--list", "CSV", "a row for each object in each image; see docs/tool.md");
  const bool json = arguments.flag("--json", "print the figures as JSON");
  const QueryOptions options = query_flags(arguments, 100);
  Engine engine(arguments);
  const std::string path = arguments.operands(1, 1)[0];
  if (!list) arguments.refuse("--list CSV is needed");

  const Result<std::vector<Question>> questions = read_questions(*list);
  if (!questions) return report(questions.error());
  const Result<Database> database = open_for_query(path, options);
  if (!database) return report(database.error());
  warn_of_unknown_objects(*database, *questions);

  Scores all;
  std::size_t failed = 0;
  engine.for_each(questions->size(), [&](std::size_t index, const Runtime& runtime) {
    return [&all, &failed, scores = ask(*database, (*questions)[index], options, runtime)] {
      if (!scores) {
        report(scores.error());
        ++failed;
        return;
      }
      for (const auto& [figure, values] : *scores)
        all[figure].insert(all[figure].end(), values.begin(), values.end());
    };
  });
  print(summary(all, json));
  if (failed == 0) return exit_success;
  note("the figures leave out " + counted(failed, "photo"));
  return exit_input_failed;
}

}  // namespace tool
