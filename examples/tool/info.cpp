#include "asterism/io.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "database_flags.hpp"
#include "engine.hpp"
#include "text.hpp"

namespace tool {
namespace {

using namespace asterism;

std::string object_table(const std::vector<ViewInfo>& views) {
  std::vector<std::vector<std::string>> rows{{"object", "views", "with a pose", "features"}};
  for (std::size_t first = 0, end = 0; first < views.size(); first = end) {
    std::size_t posed = 0, features = 0;
    for (; end < views.size() && views[end].object == views[first].object; ++end) {
      posed += views[end].pose ? 1 : 0;
      features += views[end].feature_count;
    }
    rows.push_back(
        {views[first].object, std::to_string(end - first), std::to_string(posed), std::to_string(features)});
  }
  return table(rows);
}

std::string view_table(const std::vector<ViewInfo>& views) {
  std::vector<std::vector<std::string>> rows{{"object", "view", "size", "features", "azimuth", "elevation"}};
  for (const ViewInfo& view : views) {
    rows.push_back({view.object, view.name, format("%dx%d", view.width, view.height),
                    std::to_string(view.feature_count), view.pose ? json_number(view.pose->azimuth, 2) : "",
                    view.pose ? json_number(view.pose->elevation, 2) : ""});
  }
  return table(rows);
}

std::string database_json(const Database& database) {
  const DatabaseOptions options = database.options();
  std::string json =
      format(R"({"method": "%s", "working_size": %d, "view_features": %d, "thumbnail_size": %d, )"
             R"("upsample": %s, "duplet_pca": %s, "views": [)",
             name_of(options.method), options.working_size, options.view_features, options.thumbnail_size,
             options.upsample ? "true" : "false", options.duplet_pca ? "true" : "false");
  for (const ViewInfo& view : database.views()) {
    if (json.back() == '}') json += ", ";
    json += "{\"object\": " + json_string(view.object) + ", \"view\": " + json_string(view.name);
    json += format(R"(, "width": %d, "height": %d, "features": )", view.width, view.height);
    json += std::to_string(view.feature_count);
    if (view.pose) {
      json += ", \"azimuth\": " + json_number(view.pose->azimuth, 3);
      json += ", \"elevation\": " + json_number(view.pose->elevation, 3);
    }
    json += '}';
  }
  return json + "]}\n";
}

}  // namespace

int info(Arguments& arguments) {
  const bool each_view = arguments.flag("--views", "list every view");
  const bool json = arguments.flag("--json", "print the settings and every view as JSON");
  const Engine engine(arguments);
  const std::string path = arguments.operands(1, 1)[0];
  const Result<Database> database = open_database(path);
  if (!database) return report(database.error());
  if (json) {
    print(database_json(*database));
    return exit_success;
  }
  const std::vector<ViewInfo> views = database->views();
  print(printable(path) + ": " + counted(views.size(), "view") + " of " +
        counted(database->objects().size(), "object") + "\nMade with " + flags_for(database->options()) +
        '\n');
  if (!views.empty()) print(each_view ? view_table(views) : object_table(views));
  return exit_success;
}

}  // namespace tool
