#pragma once

#include <string>

#include "arguments.hpp"
#include "asterism/database.hpp"

namespace tool {

/// The flags that `query` and `eval` share. `mask` is the kind to make if masks are wanted.
asterism::QueryOptions query_flags(Arguments& arguments, int default_top);

/// Opens a database, and checks that it has the objects asked for.
asterism::Result<asterism::Database> open_for_query(const std::string& path,
                                                    const asterism::QueryOptions& options);

}  // namespace tool
