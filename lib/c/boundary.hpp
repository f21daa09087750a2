// What the C functions share.
#pragma once

#include <initializer_list>

#include "asterism/asterism.h"
#include "asterism/database.hpp"
#include "core/guard.hpp"

struct asterism_database {
  asterism::Database database;
};

namespace asterism::c {

asterism_status report(const Status& status, asterism_error* error);

/// Runs `work`, which returns a Status, unless a required pointer is null.
template <class Work>
asterism_status call(std::initializer_list<const void*> required, asterism_error* error, const Work& work) {
  return report(guarded([&]() -> Status {
                  for (const void* pointer : required) {
                    if (pointer == nullptr)
                      return Error{ErrorCode::invalid_argument, "a required pointer is null"};
                  }
                  return work();
                }),
                error);
}

/// Makes an output null, as it must be after a failure.
template <class T>
T** cleared(T** output) {
  if (output != nullptr) *output = nullptr;
  return output;
}

Status hand_over(Result<Database> database, asterism_database** output);
ImageView view_of(const asterism_image& image);
asterism_image image_of(const ImageView& view);

}  // namespace asterism::c
