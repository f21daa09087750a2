#include "asterism/io.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "engine.hpp"
#include "text.hpp"

namespace tool {

using namespace asterism;

int merge(Arguments& arguments) {
  const Engine engine(arguments);
  const std::vector<std::string> operands = arguments.operands(2);
  const std::string& path = operands[0];

  std::string summary;
  // All or nothing: a database that lacked one part would pass for the whole.
  const auto change = [&](std::optional<Database>& whole) -> Status {
    for (auto source = operands.begin() + 1; source != operands.end(); ++source) {
      const Result<Database> part = open_database(*source);
      if (!part) return part.error();
      if (!whole) {
        whole = *part;
      } else if (const Status merged = whole->merge(*part); !merged) {
        return Error{merged.error().code, *source + ": " + merged.error().message};
      }
    }
    summary = counted(whole->view_count(), "view") + " of " + counted(whole->objects().size(), "object");
    return {};
  };
  if (const Status updated = update_database(path, change, note_waiting); !updated)
    return report(updated.error());
  print(printable(path) + " holds " + summary + ".\n");
  return exit_success;
}

}  // namespace tool
