// docs/file-format.md describes the layout.
#pragma once

#include "recognize/store.hpp"

namespace asterism {

Status write_store(const Store& store, const ByteWriter::Sink& sink);

enum class FileUse { in_place, copied };

/// `owner` keeps `file`, if the store is to point into it.
Result<std::shared_ptr<Store>> read_store(Bytes file, FileUse use, Owner owner);

}  // namespace asterism
