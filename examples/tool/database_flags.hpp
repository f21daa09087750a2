#pragma once

#include <optional>
#include <string>

#include "arguments.hpp"
#include "asterism/database.hpp"

namespace tool {

/// The settings that a database is made with, as far as the command line gives them.
class DatabaseFlags {
 public:
  explicit DatabaseFlags(Arguments& arguments);

  asterism::DatabaseOptions applied_to(asterism::DatabaseOptions options) const;
  /// Makes the database if there is none. Otherwise checks that the flags, and `tables` if given, agree with
  /// it.
  asterism::Status create_or_check(std::optional<asterism::Database>& database,
                                   const std::optional<std::string>& tables) const;

 private:
  std::optional<asterism::Method> method_;
  bool small_;
  std::optional<int> working_size_, view_features_, thumbnail_size_;
  bool no_upsample_, duplet_pca_;
};

const char* name_of(asterism::Method method);
/// The flags that give these options.
std::string flags_for(const asterism::DatabaseOptions& options);

}  // namespace tool
