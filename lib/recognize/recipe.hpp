#pragma once

#include <memory>

#include "core/bytes.hpp"
#include "recognize/stages.hpp"

namespace asterism {

/// How a database turns photos into features. Fixed when the database is made.
struct Recipe {
  DatabaseOptions options;
  Bytes tables;
  Owner tables_owner;
  std::shared_ptr<const Stages> stages;
  /// Of the options and tables: views can be mixed only if theirs are equal.
  std::uint64_t hash = 0;
};

Bytes built_in_tables(const DatabaseOptions& options);
/// Refuses invalid options and tables.
Result<Recipe> make_recipe(const DatabaseOptions& options, Bytes tables, Owner tables_owner);

void write_options(const DatabaseOptions& options, ByteWriter& out);
/// They are not yet validated.
DatabaseOptions read_options(ByteReader& in);

}  // namespace asterism
