#include "recognize/recipe.hpp"

#include <algorithm>

#include "recognize/arguments.hpp"
#include "recognize/checksum.hpp"

namespace asterism {
namespace {

Result<std::shared_ptr<const Stages>> make_method_stages(const DatabaseOptions& options, Bytes tables) {
  if (options.method == Method::joint) return make_joint_stages(options, tables);
#ifdef ASTERISM_DEFAULT_METHOD_ONLY
  return Error{ErrorCode::unsupported, "this build has the default method only"};
#else
  if (options.method == Method::pca_sift) return make_pca_sift_stages(options, tables);
  return make_duplet_stages(options, tables);
#endif
}

}  // namespace

DatabaseOptions DatabaseOptions::small() {
  DatabaseOptions options;
  options.working_size = 256;
  options.view_features = 250;
  options.thumbnail_size = 64;
  options.upsample = false;
  return options;
}

Bytes built_in_tables([[maybe_unused]] const DatabaseOptions& options) {
#ifndef ASTERISM_DEFAULT_METHOD_ONLY
  if (options.method == Method::pca_sift) return pca_sift_tables();
  if (options.method == Method::duplets) return duplet_tables(options);
#endif
  return joint_tables();
}

Result<Recipe> make_recipe(const DatabaseOptions& options, Bytes tables, Owner tables_owner) {
  if (const Status valid = validate_options(options); !valid) return valid.error();
  const Result<std::shared_ptr<const Stages>> stages = make_method_stages(options, tables);
  if (!stages) return stages.error();
  const std::uint64_t hash = hash_of_written([&](ByteWriter& out) {
    write_options(options, out);
    out.bytes(tables);
  });
  return Recipe{options, tables, std::move(tables_owner), *stages, hash};
}

void write_options(const DatabaseOptions& options, ByteWriter& out) {
  for (const int value :
       {static_cast<int>(options.method), options.working_size, options.view_features, options.thumbnail_size,
        (options.upsample ? 1 : 0) | (options.duplet_pca ? 2 : 0)}) {
    out.u32(std::uint32_t(value));
  }
}

DatabaseOptions read_options(ByteReader& in) {
  const auto next = [&] { return static_cast<int>(std::min<std::uint32_t>(in.u32(), INT32_MAX)); };
  DatabaseOptions options;
  options.method = static_cast<Method>(next());
  options.working_size = next();
  options.view_features = next();
  options.thumbnail_size = next();
  const int flags = next();
  options.upsample = (flags & 1) != 0;
  options.duplet_pca = (flags & 2) != 0;
  return options;
}

}  // namespace asterism
