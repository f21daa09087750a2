// The public face of a Store: it checks arguments, shares the store between copies until one changes, and
// turns lack of memory into an error.
#include "asterism/database.hpp"

#include <algorithm>

#include "core/guard.hpp"
#include "recognize/arguments.hpp"
#include "recognize/database_file.hpp"
#include "recognize/pipeline.hpp"
#include "recognize/view_record.hpp"

namespace asterism {
namespace {

using SharedStore = std::shared_ptr<Store>;

Result<SharedStore> empty_store(const DatabaseOptions& options, Bytes tables) {
  Owner owner;
  tables = tables.empty() ? built_in_tables(options) : Bytes(owned_copy(tables, owner), tables.size());
  Result<Recipe> recipe = make_recipe(options, tables, std::move(owner));
  if (!recipe) return recipe.error();
  return std::make_shared<Store>(std::move(*recipe));
}

/// No store stands for an empty one with the default options, which cannot be refused.
SharedStore store_or_default(const SharedStore& store) { return store ? store : *empty_store({}, {}); }

/// A store that no copy of the database shares.
Store& unshared(SharedStore& store) {
  // Releasing this reference also orders what follows after the reads of a copy that another thread dropped.
  const SharedStore held = store_or_default(store);
  store = held.use_count() > 2 ? std::make_shared<Store>(*held) : held;
  return *store;
}

Error other_recipe(const char* what) {
  return {ErrorCode::mismatch,
          std::string(what).append(" with another method, other options or other tables")};
}

Result<std::size_t> remove_from(SharedStore& store, std::string_view object,
                                std::optional<std::string_view> name) {
  return guarded([&]() -> Result<std::size_t> { return store ? unshared(store).remove(object, name) : 0; });
}

}  // namespace

Result<Database> Database::holding(Result<std::shared_ptr<Store>> store) {
  if (!store) return store.error();
  Database database;
  database.store_ = std::move(*store);
  return database;
}

Result<Database> Database::create(const DatabaseOptions& options, Bytes tables) {
  return guarded([&] { return holding(empty_store(options, tables)); });
}

Result<Database> Database::load(Bytes bytes) {
  return guarded([&] { return holding(read_store(bytes, FileUse::copied, nullptr)); });
}

Result<Database> Database::open_in_place(Bytes bytes, std::shared_ptr<const void> owner) {
  return guarded([&] { return holding(read_store(bytes, FileUse::in_place, std::move(owner))); });
}

Status Database::save(const std::function<Status(Bytes)>& write) const {
  return guarded([&]() -> Status {
    if (!write) return Error{ErrorCode::invalid_argument, "there is no function to write with"};
    return write_store(*store_or_default(store_), write);
  });
}

Result<std::vector<std::uint8_t>> Database::save() const {
  return guarded([&]() -> Result<std::vector<std::uint8_t>> {
    std::vector<std::uint8_t> file;
    if (const Status saved = save(appending_to(file)); !saved) return saved.error();
    return file;
  });
}

Result<Enrolment> Database::add(const ImageView& photo, const ViewLabel& label, const Runtime& runtime) {
  return guarded([&]() -> Result<Enrolment> {
    const Result<LearntView> learnt = learn(photo, label, runtime);
    if (!learnt) return learnt.error();
    return add(*learnt);
  });
}

Result<LearntView> Database::learn(const ImageView& photo, const ViewLabel& label,
                                   const Runtime& runtime) const {
  return guarded([&]() -> Result<LearntView> {
    if (const Status valid = validate_view(photo, label); !valid) return valid.error();
    const SharedStore store = store_or_default(store_);
    const Recipe& recipe = store->recipe();
    const Result<Analysis> analysis =
        analyse_view(photo, label.mask, recipe.options, *recipe.stages, runtime);
    if (!analysis) return analysis.error();
    const Result<std::shared_ptr<const View>> view = pack_view(*analysis, photo, label, recipe, runtime);
    if (!view) return view.error();
    return LearntView{*view, analysis->advice};
  });
}

Result<Enrolment> Database::add(const LearntView& learnt) {
  return guarded([&]() -> Result<Enrolment> {
    if (!learnt.view) return Error{ErrorCode::invalid_argument, "the learnt view is empty"};
    Store& store = unshared(store_);
    if (learnt.view->recipe != store.recipe().hash) return other_recipe("the view was learnt");
    Result<Enrolment> enrolment = store.add(learnt.view, Store::Origin::learnt);
    if (enrolment) enrolment->advice = learnt.advice;
    return enrolment;
  });
}

bool Database::holds(const LearntView& learnt) const {
  return store_ && learnt.view && learnt.view->recipe == store_->recipe().hash && store_->holds(*learnt.view);
}

Result<std::size_t> Database::remove(std::string_view object) { return remove_from(store_, object, {}); }

Result<std::size_t> Database::remove_view(std::string_view object, std::string_view name) {
  return remove_from(store_, object, name);
}

Status Database::merge(const Database& other) {
  return guarded([&]() -> Status {
    const SharedStore theirs = store_or_default(other.store_);
    auto joined = std::make_shared<Store>(*store_or_default(store_));
    if (theirs->recipe().hash != joined->recipe().hash) return other_recipe("the other database was made");
    for (const std::shared_ptr<const View>& view : theirs->views()) {
      if (const Result<Enrolment> added = joined->add(view, Store::Origin::merged); !added)
        return added.error();
    }
    store_ = std::move(joined);
    return {};
  });
}

Result<Answer> Database::query(const ImageView& photo, const QueryOptions& options,
                               const Runtime& runtime) const {
  return guarded([&]() -> Result<Answer> {
    if (const Status valid = validate(photo); !valid) return valid.error();
    if (const Status valid = validate_options(options); !valid) return valid.error();
    const SharedStore store = store_or_default(store_);
    std::vector<std::uint8_t> wanted(options.objects.empty() ? 0 : store->views().size());
    for (const std::string& object : options.objects) {
      const Store::Range range = store->views_of(object);
      if (range.first == range.end)
        return Error{ErrorCode::invalid_argument, "the database has no object " + in_quotes(object)};
      std::fill(wanted.begin() + range.first, wanted.begin() + range.end, std::uint8_t{1});
    }
    const Recipe& recipe = store->recipe();
    return answer_query(photo, options, recipe.options, *recipe.stages,
                        {store->views(), store->index(), wanted}, runtime);
  });
}

DatabaseOptions Database::options() const { return store_ ? store_->recipe().options : DatabaseOptions(); }

std::size_t Database::view_count() const { return store_ ? store_->views().size() : 0; }

std::vector<ViewInfo> Database::views() const {
  std::vector<const std::shared_ptr<const View>*> order(view_count());
  for (std::size_t i = 0; i < order.size(); ++i) order[i] = &store_->views()[i];
  std::sort(order.begin(), order.end(), [](const auto* a, const auto* b) {
    if ((*a)->object != (*b)->object || (*a)->name == (*b)->name) return a < b;
    return (*a)->name < (*b)->name;
  });
  std::vector<ViewInfo> infos(order.size());
  for (std::size_t i = 0; i < order.size(); ++i) infos[i] = info_of(**order[i]);
  return infos;
}

std::vector<std::string> Database::objects() const {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < view_count(); ++i) {
    const std::string_view object = store_->views()[i]->object;
    if (names.empty() || names.back() != object) names.emplace_back(object);
  }
  return names;
}

}  // namespace asterism
