#include <set>

#include "asterism/io.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "engine.hpp"
#include "text.hpp"

namespace tool {

using namespace asterism;

int remove(Arguments& arguments) {
  const auto view = arguments.text("--view", "NAME", "forget only this view, as `info --views` names it");
  const Engine engine(arguments);
  const std::vector<std::string> operands = arguments.operands(2);
  const std::string& path = operands[0];

  int status = exit_success;
  std::size_t gone = 0, left = 0;
  const auto change = [&](std::optional<Database>& database) -> Status {
    if (!database) return Error{ErrorCode::io, path + ": no such database"};
    for (const std::string& object : std::set<std::string>(operands.begin() + 1, operands.end())) {
      const Result<std::size_t> removed =
          view ? database->remove_view(object, *view) : database->remove(object);
      if (!removed) return removed.error();
      gone += *removed;
      if (*removed != 0) continue;
      note(view ? format(R"(%s: "%s" has no view named "%s")", path.c_str(), object.c_str(), view->c_str())
                : format(R"(%s: no object is named "%s")", path.c_str(), object.c_str()));
      status = exit_input_failed;
    }
    left = database->view_count();
    if (gone == 0) database.reset();
    return {};
  };
  if (const Status updated = update_database(path, change, note_waiting); !updated)
    return report(updated.error());
  print("Removed " + counted(gone, "view") + ". " + printable(path) + " holds " + counted(left, "view") +
        ".\n");
  return status;
}

}  // namespace tool
