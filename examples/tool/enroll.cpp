#include <set>

#include "asterism/io.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "database_flags.hpp"
#include "engine.hpp"
#include "inputs.hpp"
#include "text.hpp"

namespace tool {
namespace {

using namespace asterism;

Result<LearntView> learn(const Database& database, const Input& input, const std::string& object,
                         const Runtime& runtime) {
  const Result<Photo> photo = read_image(input.path);
  if (!photo) return photo.error();
  const Result<Image> mask = input.mask.empty() ? Image() : read_mask(input.mask);
  if (!mask) return Error{mask.error().code, input.path + ": its mask " + mask.error().message};
  ViewLabel label{object, input.path, input.pose};
  if (!input.mask.empty()) label.mask = *mask;
  Result<LearntView> learnt = database.learn(*photo, label, runtime);
  if (!learnt) return Error{learnt.error().code, input.path + ": " + learnt.error().message};
  return learnt;
}

void advise(const std::string& path, const std::string& object, const Enrolment& enrolment) {
  const auto say = [&](const std::string& advice) { note(path + ": " + advice); };
  if (enrolment.advice.blank) say("nearly blank, so it will be hard to recognise; show more of its detail");
  if (enrolment.advice.blurred) say("blurred, so it will be hard to recognise; take a sharper photo");
  if (enrolment.advice.tiny) say("tiny, so it will be hard to recognise; move closer, or use a larger photo");
  if (const std::optional<ViewInfo>& twin = enrolment.repeats) {
    say("repeats " + twin->name +
        (twin->object == object ? "" : ", which is enrolled as \"" + twin->object + '"'));
  }
}

/// Adds learnt views to a database, one at a time, and keeps count.
class Enroller {
 public:
  Enroller(Database& database, const std::vector<Input>& inputs) : database_(database) {
    for (std::string& object : database.objects()) names_.insert(std::move(object));
    for (const Input& input : inputs) names_.insert(input.object);
  }

  void add(const Input& input, Result<LearntView> learnt, Simd simd) {
    std::string object = input.object;
    if (object.empty()) {
      // A shared stem is no sign of a shared object: every camera has an IMG_0001.
      const std::string stem = object = stem_of(input.path);
      for (int copy = 2; learnt && names_.count(object) != 0 && !database_.holds(*learnt); ++copy) {
        object = format("%s (%d)", stem.c_str(), copy);
        learnt = learn(database_, input, object, {nullptr, nullptr, simd});
      }
      if (learnt && object != stem) {
        note(format("%s: enrolled as \"%s\", since another photo is \"%s\"; --object NAME joins photos",
                    input.path.c_str(), object.c_str(), stem.c_str()));
      }
    }
    if (!learnt) {
      status = report(learnt.error());
      return;
    }
    const Result<Enrolment> enrolment = database_.add(*learnt);
    if (!enrolment) {
      status = report({enrolment.error().code, input.path + ": " + enrolment.error().message});
      return;
    }
    names_.insert(object);
    ++(enrolment->updated ? updated : enrolment->already_enrolled ? known : added);
    if (!enrolment->already_enrolled) advise(input.path, object, *enrolment);
  }

  std::size_t added = 0, updated = 0, known = 0;
  int status = exit_success;

 private:
  Database& database_;
  std::set<std::string> names_;
};

}  // namespace

int enroll(Arguments& arguments) {
  const auto list =
      arguments.text("--list", "CSV", "columns: image, and optionally object, azimuth, elevation, mask");
  const auto object =
      arguments.text("--object", "NAME", "all the photos show this (default: subfolder or file name)");
  const auto mask = arguments.text("--mask", "IMAGE", "white on the object, so that the rest is not learnt");
  const auto azimuth =
      arguments.number("--azimuth", -360, 360, "one photo's direction around the object, in degrees");
  const auto elevation =
      arguments.number("--elevation", -90, 90, "and its direction above the equator (default: 0)");
  const DatabaseFlags flags(arguments);
  const auto tables =
      arguments.text("--tables", "FILE", "use the output of train-pca in place of the built-in tables");
  Engine engine(arguments);
  const std::vector<std::string> operands = arguments.operands(1);
  const std::string& path = operands[0];
  Inputs inputs = gather_inputs(arguments, {operands.begin() + 1, operands.end()}, list, Labels::wanted);
  if (elevation && !azimuth) arguments.refuse("--elevation needs --azimuth");
  if (azimuth && inputs.photos.size() > 1)
    arguments.refuse("--azimuth is for one photo; give many with --list");
  if (inputs.photos.empty()) return exit_input_failed;
  for (Input& input : inputs.photos) {
    input.object = object.value_or(input.object);
    input.mask = mask.value_or(input.mask);
    if (azimuth) input.pose = Pose{*azimuth, elevation.value_or(0.0F)};
  }

  int status = exit_success;
  std::string summary;
  const auto change = [&](std::optional<Database>& database) -> Status {
    if (const Status ready = flags.create_or_check(database, tables); !ready) {
      return Error{ready.error().code, path + ": " + ready.error().message};
    }
    const Database learner = *database;  // Stays as it is, so threads can learn while views are added.
    Enroller enroller(*database, inputs.photos);
    engine.for_each(inputs.photos.size(), [&](std::size_t index, const Runtime& runtime) {
      const Input& input = inputs.photos[index];
      const std::string name = input.object.empty() ? stem_of(input.path) : input.object;
      return [&enroller, &input, simd = runtime.simd, learnt = learn(learner, input, name, runtime)] {
        enroller.add(input, learnt, simd);
      };
    });
    status = enroller.status;
    if (enroller.added + enroller.updated + enroller.known == 0) {
      database.reset();
      return {};
    }
    summary = "Enrolled " + counted(enroller.added, "view");
    if (enroller.updated != 0)
      summary += " (" + std::to_string(enroller.updated) + " given a new pose or mask)";
    if (enroller.known != 0) summary += " (" + std::to_string(enroller.known) + " already enrolled)";
    summary += ". " + printable(path) + " holds " + counted(database->view_count(), "view") + " of " +
               counted(database->objects().size(), "object") + ".\n";
    return {};
  };
  if (const Status updated = update_database(path, change, note_waiting); !updated)
    return report(updated.error());
  print(summary);
  return inputs.incomplete ? exit_input_failed : status;
}

}  // namespace tool
