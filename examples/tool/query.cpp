#include "asterism/io.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "engine.hpp"
#include "inputs.hpp"
#include "outcome.hpp"
#include "output_folder.hpp"
#include "query_flags.hpp"

namespace tool {
namespace {

using namespace asterism;

struct Outputs {
  std::optional<OutputFolder> drawings, masks;

  Status write(std::size_t index, const Photo& photo, Outcome& outcome) const {
    if (masks) {
      masks->clear(index);
      for (const Detection& found : outcome.answer.detections) {
        const Result<std::string> path = masks->write_mask(index, outcome.masks.size(), found.mask);
        if (!path) return path.error();
        outcome.masks.push_back(*path);
      }
    }
    if (drawings) {
      const Result<std::string> path = drawings->write_drawing(index, as_drawing(photo, outcome.answer));
      if (!path) return path.error();
      outcome.drawing = *path;
    }
    return {};
  }
};

/// Fills in the answer and its times, and returns the photo.
Result<Photo> look_at(const Database& database, QueryOptions options, const Runtime& runtime,
                      Outcome& outcome) {
  Stopwatch whole, stage;
  Result<Photo> photo = read_image(outcome.image);
  if (!photo) return photo;
  outcome.decode_ms = stage.lap();
  options.on_stage_done = [&](Stage done) {
    outcome.stage_ms[static_cast<std::size_t>(done)] += stage.lap();
  };
  Result<Answer> answer = database.query(*photo, options, runtime);
  if (!answer) return Error{answer.error().code, outcome.image + ": " + answer.error().message};
  outcome.total_ms = whole.milliseconds();
  outcome.answer = std::move(*answer);
  outcome.width = photo->width;
  outcome.height = photo->height;
  return photo;
}

Status prepare(const std::optional<std::string>& path, OutputFolder::Kind kind, const Inputs& inputs,
               std::optional<OutputFolder>& folder) {
  if (!path) return {};
  Result<OutputFolder> prepared = OutputFolder::prepare(*path, kind, inputs.photos);
  if (!prepared) return prepared.error();
  folder = std::move(*prepared);
  return {};
}

}  // namespace

int query(Arguments& arguments) {
  const auto list = arguments.text("--list", "CSV", "the photos in its column named image");
  const bool json = arguments.flag("--json", "print a line of JSON for each photo");
  const bool matches = arguments.flag("--matches", "with --json: give each detection's matched points");
  const auto draw =
      arguments.text("--draw", "DIR", "save each photo with labelled outlines and tinted masks");
  const auto masks = arguments.text("--masks", "DIR", "save each detection's visible pixels as a PNG");
  QueryOptions options = query_flags(arguments, 0);
  Engine engine(arguments);
  const std::vector<std::string> operands = arguments.operands(1);
  const bool show_ranking = options.top != 0;
  if (!show_ranking) options.top = QueryOptions().top;
  if (!draw && !masks) options.mask = MaskKind::none;

  const Inputs inputs =
      gather_inputs(arguments, {operands.begin() + 1, operands.end()}, list, Labels::ignored);
  const Result<Database> database = open_for_query(operands[0], options);
  if (!database) return report(database.error());
  Outputs outputs;
  Status ready = prepare(draw, OutputFolder::Kind::drawings, inputs, outputs.drawings);
  if (ready) ready = prepare(masks, OutputFolder::Kind::masks, inputs, outputs.masks);
  if (!ready) return report(ready.error());

  int status = inputs.incomplete ? exit_input_failed : exit_success;
  engine.for_each(inputs.photos.size(), [&](std::size_t index, const Runtime& runtime) {
    Outcome outcome;
    outcome.image = inputs.photos[index].path;
    const Result<Photo> photo = look_at(*database, options, runtime, outcome);
    const Status done = photo ? outputs.write(index, *photo, outcome) : photo.error();
    if (!done) outcome.error = done.error();
    return [&status, done, text = json ? as_json(outcome, matches) : as_table(outcome, show_ranking)] {
      if (!done) status = report(done.error());
      print(text);
    };
  });
  return status;
}

}  // namespace tool
