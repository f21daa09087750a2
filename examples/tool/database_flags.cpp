#include "database_flags.hpp"

#include "asterism/io.hpp"
#include "text.hpp"

namespace tool {

using namespace asterism;

const char* name_of(Method method) {
  if (method == Method::joint) return "default";
  return method == Method::pca_sift ? "pca-sift" : "duplets";
}

std::string flags_for(const DatabaseOptions& options) {
  return format("--method %s --working-size %d --view-features %d --thumbnail-size %d%s%s",
                name_of(options.method), options.working_size, options.view_features, options.thumbnail_size,
                options.upsample ? "" : " --no-upsample", options.duplet_pca ? " --duplet-pca" : "");
}

DatabaseFlags::DatabaseFlags(Arguments& arguments)
    : method_(arguments.choice<Method>(
          "--method", {name_of(Method::joint), name_of(Method::pca_sift), name_of(Method::duplets)},
          "the default suits any object; the others follow the two papers")),
      small_(arguments.flag("--small", "start from the preset for microcontrollers")),
      working_size_(
          arguments.integer("--working-size", 64, 8192, "reduce photos to about N by N pixels in area")),
      view_features_(arguments.integer("--view-features", 1, 4096, "keep at most N features a view")),
      thumbnail_size_(
          arguments.integer("--thumbnail-size", 16, 512, "keep about N by N pixels of each view")),
      no_upsample_(arguments.flag("--no-upsample", "do not look at small photos at twice their resolution")),
      duplet_pca_(arguments.flag("--duplet-pca", "with --method duplets: project patches to fewer values")) {}

DatabaseOptions DatabaseFlags::applied_to(DatabaseOptions options) const {
  const Method method = method_.value_or(options.method);
  if (small_) options = DatabaseOptions::small();
  options.method = method;
  options.working_size = working_size_.value_or(options.working_size);
  options.view_features = view_features_.value_or(options.view_features);
  options.thumbnail_size = thumbnail_size_.value_or(options.thumbnail_size);
  if (no_upsample_) options.upsample = false;
  if (duplet_pca_) options.duplet_pca = true;
  return options;
}

Status DatabaseFlags::create_or_check(std::optional<Database>& database,
                                      const std::optional<std::string>& tables) const {
  const DatabaseOptions wanted = applied_to(database ? database->options() : DatabaseOptions());
  if (database && flags_for(wanted) != flags_for(database->options())) {
    return Error{ErrorCode::mismatch, "the database was made with " + flags_for(database->options()) +
                                          ", and cannot change; enrol into a new one"};
  }
  if (database && !tables) return {};
  const Result<std::vector<std::uint8_t>> bytes = tables ? read_file(*tables) : std::vector<std::uint8_t>();
  if (!bytes) return bytes.error();
  if (tables && bytes->empty()) return Error{ErrorCode::corrupt, *tables + ": the file is empty"};
  Result<Database> made = Database::create(wanted, *bytes);
  if (!made) return Error{made.error().code, (tables ? *tables + ": " : "") + made.error().message};
  if (database) return database->merge(*made);  // Adds nothing, but compares the tables.
  database = std::move(*made);
  return {};
}

}  // namespace tool
