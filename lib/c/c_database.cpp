#include "c/boundary.hpp"

namespace asterism::c {
namespace {

asterism_database_options options_for_c(const DatabaseOptions& options) {
  return {static_cast<int>(options.method), options.working_size,  options.view_features,
          options.thumbnail_size,           int{options.upsample}, int{options.duplet_pca}};
}

DatabaseOptions options_from_c(const asterism_database_options* given) {
  DatabaseOptions options;
  if (given == nullptr) return options;
  options.method = static_cast<Method>(given->method);
  options.working_size = given->working_size;
  options.view_features = given->view_features;
  options.thumbnail_size = given->thumbnail_size;
  options.upsample = given->upsample != 0;
  options.duplet_pca = given->duplet_pca != 0;
  return options;
}

Status add_from_c(Database& database, const asterism_image& photo, const asterism_label& given,
                  asterism_enrolment* output) {
  ViewLabel label;
  if (given.object != nullptr) label.object = given.object;
  if (given.name != nullptr) label.name = given.name;
  if (given.pose != nullptr) label.pose = Pose{given.pose->azimuth, given.pose->elevation};
  if (given.mask != nullptr) label.mask = view_of(*given.mask);
  const Result<Enrolment> added = database.add(view_of(photo), label);
  if (!added) return added.error();
  if (output != nullptr) {
    *output = {added->feature_count,           int{added->advice.blank},     int{added->advice.blurred},
               int{added->advice.tiny},        int{added->already_enrolled}, int{added->updated},
               int{added->repeats.has_value()}};
  }
  return {};
}

}  // namespace

extern "C" {

asterism_database_options asterism_default_database_options() { return options_for_c({}); }
asterism_database_options asterism_small_database_options() {
  return options_for_c(DatabaseOptions::small());
}

asterism_status asterism_create(const asterism_database_options* options, asterism_database** database,
                                asterism_error* error) {
  return call({cleared(database)}, error,
              [&] { return hand_over(Database::create(options_from_c(options)), database); });
}

asterism_status asterism_load(const void* bytes, size_t size, asterism_database** database,
                              asterism_error* error) {
  const Bytes file(static_cast<const std::uint8_t*>(bytes), size);
  return call({bytes, cleared(database)}, error, [&] { return hand_over(Database::load(file), database); });
}

asterism_status asterism_open_in_place(const void* bytes, size_t size, asterism_database** database,
                                       asterism_error* error) {
  const Bytes file(static_cast<const std::uint8_t*>(bytes), size);
  return call({bytes, cleared(database)}, error,
              [&] { return hand_over(Database::open_in_place(file), database); });
}

void asterism_free_database(asterism_database* database) { delete database; }

asterism_status asterism_save(const asterism_database* database, asterism_writer write, void* context,
                              asterism_error* error) {
  return call({database, write != nullptr ? &write : nullptr}, error, [&] {
    return database->database.save([&](Bytes piece) -> Status {
      if (write(context, piece.data(), piece.size()) == 0) return {};
      return Error{ErrorCode::io, "the writer reported a failure"};
    });
  });
}

asterism_status asterism_add(asterism_database* database, const asterism_image* photo,
                             const asterism_label* label, asterism_enrolment* enrolment,
                             asterism_error* error) {
  return call({database, photo, label}, error,
              [&] { return add_from_c(database->database, *photo, *label, enrolment); });
}

asterism_status asterism_remove(asterism_database* database, const char* object, const char* name,
                                size_t* count, asterism_error* error) {
  return call({database, object}, error, [&]() -> Status {
    const Result<std::size_t> removed =
        name != nullptr ? database->database.remove_view(object, name) : database->database.remove(object);
    if (!removed) return removed.error();
    if (count != nullptr) *count = *removed;
    return {};
  });
}

asterism_status asterism_merge(asterism_database* database, const asterism_database* other,
                               asterism_error* error) {
  return call({database, other}, error, [&] { return database->database.merge(other->database); });
}

size_t asterism_view_count(const asterism_database* database) {
  return database != nullptr ? database->database.view_count() : 0;
}

}  // extern "C"

}  // namespace asterism::c
