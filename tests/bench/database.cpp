// A large database: its size, opening it, and changing and querying it.
#include <algorithm>
#include <cstdio>
#include <numeric>

#include "asterism/io.hpp"
#include "measure.hpp"

namespace bench {
namespace {

using namespace asterism;

void print_spread(const char* name, const std::vector<double>& times) {
  print_row(name, std::accumulate(times.begin(), times.end(), 0.0) / double(times.size()),
            "on average, and " + std::to_string(*std::max_element(times.begin(), times.end())) + " at worst");
}

void time_changes(Database& database, const Runtime& runtime) {
  constexpr int count = 100;
  std::vector<double> learning(count), adding(count), removing(count);
  for (int i = 0; i < count; ++i) {
    const Image picture = numbered_picture(i + 1, 1024, 768);
    LearntView learnt;
    learning[i] =
        once_ms([&] { learnt = checked(database.learn(picture, {"new " + std::to_string(i)}, runtime)); });
    adding[i] = once_ms([&] { checked(database.add(learnt)); });
  }
  print_spread("learn a 640 by 480 view", learning);
  print_spread("add it", adding);
  print_stage_heading();
  print_stages("after 100 additions", database, scene_of_three(1024, 768), {}, runtime);

  std::vector<ViewInfo> views = database.views();
  for (int i = 0; i < count; ++i) {
    const ViewInfo& view = views[views.size() * std::size_t(i) / count];
    removing[i] = once_ms([&] { checked(database.remove_view(view.object, view.name)); });
  }
  print_spread("remove a view", removing);
  print_row("save, without the disk", once_ms([&] { check(database.save([](Bytes) { return Status(); })); }));
}

}  // namespace

void database(const std::string& path, const Runtime& runtime) {
  std::size_t file_size = 0;
  const double read_ms = fastest_ms([&] { file_size = checked(read_file(path)).size(); });
  const double stream_ms = fastest_ms([&] {
    std::vector<char> piece(std::size_t{1} << 18);
    std::FILE* file = std::fopen(path.c_str(), "rb");
    while (std::fread(piece.data(), 1, piece.size(), file) != 0) continue;
    std::fclose(file);
  });
  const double open_ms = fastest_ms([&] { checked(open_database(path)); });
  const double load_ms = fastest_ms([&] { checked(load_database(path)); });

  const std::size_t before = heap_bytes();
  std::size_t views = 0, heap = 0;
  {
    const Database loaded = checked(load_database(path));
    heap = heap_bytes() - before;
    views = std::max<std::size_t>(loaded.view_count(), 1);
  }
  std::printf("%d views: %.1f KB a view in the file, and %.1f KB loaded\n", static_cast<int>(views),
              double(file_size) / double(views) / 1000, double(heap) / double(views) / 1000);
  print_row("read the cached file into memory", read_ms);
  print_row("read it piece by piece, as cat does", stream_ms);
  print_row(
      "open_database", open_ms,
      std::to_string(open_ms / read_ms) + " and " + std::to_string(open_ms / stream_ms) + " times those");
  print_row("load_database", load_ms);

  Database opened = checked(open_database(path));
  print_stage_heading();
  print_stages("as opened", opened, scene_of_three(1024, 768), {}, runtime);
  time_changes(opened, runtime);
}

}  // namespace bench
