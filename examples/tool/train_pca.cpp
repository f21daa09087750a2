#include "asterism/io.hpp"
#include "asterism/training.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "database_flags.hpp"
#include "engine.hpp"
#include "inputs.hpp"
#include "text.hpp"

namespace tool {

using namespace asterism;

int train_pca(Arguments& arguments) {
  const auto list = arguments.text("--list", "CSV", "the photos in its column named image");
  const DatabaseFlags flags(arguments);
  Engine engine(arguments);
  const std::vector<std::string> operands = arguments.operands(1);
  const std::string& path = operands[0];
  const Inputs inputs =
      gather_inputs(arguments, {operands.begin() + 1, operands.end()}, list, Labels::ignored);
  // Tables have no mark to know them by, and a forgotten OUT would cost the first photo.
  if (read_file(path, 1))
    return report({ErrorCode::io, path + ": is there already; delete it, or give another name"});
  const DatabaseOptions options = flags.applied_to({});

  int status = inputs.incomplete ? exit_input_failed : exit_success;
  std::vector<Picture> pictures(inputs.photos.size());
  std::vector<PictureView> views;
  engine.for_each(pictures.size(), [&](std::size_t index, const Runtime& runtime) -> Engine::Finish {
    const Result<Photo> photo = read_image(inputs.photos[index].path);
    if (!photo) return [&status, error = photo.error()] { status = report(error); };
    make_picture(*photo, pictures[index], {std::int64_t{options.working_size} * options.working_size},
                 runtime);
    return [&, index] { views.push_back(pictures[index]); };
  });
  const Result<std::vector<std::uint8_t>> tables = train_tables(views, options, engine.runtime());
  if (const Status written = tables ? write_file(path, *tables) : tables.error(); !written) {
    return report(written.error());
  }
  print("Trained on " + counted(views.size(), "photo") + ". Enrol with --tables " + printable(path) + '\n');
  return status;
}

}  // namespace tool
