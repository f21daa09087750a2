#include "recognize/stages.hpp"

namespace asterism {

Bytes duplet_tables(const DatabaseOptions& /*options*/) { return {}; }

Result<std::shared_ptr<const Stages>> make_duplet_stages(const DatabaseOptions& /*options*/,
                                                         Bytes /*tables*/) {
  return Error{ErrorCode::unsupported, "the duplet method is not built yet"};
}

}  // namespace asterism
