// Makes a database of any size, without that many photos.
#include <cstdio>

#include "asterism/io.hpp"
#include "core/random.hpp"
#include "io/file.hpp"
#include "measure.hpp"
#include "recognize/database_file.hpp"
#include "recognize/view_record.hpp"

namespace bench {
namespace {

using namespace asterism;

const std::uint8_t* any_descriptor(Views views, Random& random) {
  for (;;) {
    const View& view = *views[random.below(std::uint32_t(views.size()))];
    if (!view.frames.empty()) return view.descriptor(random.below(std::uint32_t(view.frames.size())));
  }
}

/// Has the frames and thumbnail of one real view. Each descriptor is a random real one with a quarter of its
/// bytes taken from another, so the index fills about as unevenly as it does with photos.
std::shared_ptr<const View> perturbed_view(const Store& source, std::size_t number, Random& random) {
  const Views real = source.views();
  View view = *real[number % real.size()];
  std::vector<std::uint8_t> descriptors;
  while (descriptors.size() < view.descriptors.size()) {
    const std::uint8_t *most = any_descriptor(real, random), *some = any_descriptor(real, random);
    for (std::size_t i = 0; i < view.descriptor_size; ++i)
      descriptors.push_back(random.below(4) == 0 ? some[i] : most[i]);
  }
  const std::string name = "generated " + std::to_string(number);
  view.object = view.name = name;
  view.descriptors = descriptors;
  view.fingerprint = view.source = number;
  return checked(copy_view(view, source.recipe()));
}

}  // namespace

void generate(const std::string& path, std::size_t count, const std::string& source) {
  if (io::kind_of(path) != io::PathKind::nothing) check(Error{ErrorCode::io, path + " is there already"});
  const std::vector<std::uint8_t> file = checked(read_file(source));
  const std::shared_ptr<Store> real = checked(read_store(file, FileUse::in_place, nullptr));
  if (count == 0 || real->views().empty())
    check(Error{ErrorCode::invalid_argument, "there are no views to make"});

  const std::size_t before = heap_bytes();
  Store store(real->recipe());
  Random random(1);
  double add_ms = 0;
  for (std::size_t number = 0; number < count; ++number) {
    const std::shared_ptr<const View> view = perturbed_view(*real, number, random);
    add_ms += once_ms([&] { checked(store.add(view, Store::Origin::merged)); });
  }
  std::printf("%d generated views: %.1f KB a view in memory, added one by one\n", static_cast<int>(count),
              double(heap_bytes() - before) / double(count) / 1000);
  print_row("merge in a view", add_ms / double(count), "on average");
  const auto draft = checked(io::Replacement::begin(path, [] {}));
  print_row("save to the disk", once_ms([&] {
              check(write_store(store, [&](Bytes piece) { return draft->write(piece); }));
              check(draft->commit());
            }));
}

}  // namespace bench
