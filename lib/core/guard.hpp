#pragma once

#include <new>
#include <stdexcept>

#include "asterism/result.hpp"

namespace asterism {

/// Returns the Result or Status of `work`, or an error if it ran out of memory. Without exceptions, that
/// ends the program instead.
template <class Work>
auto guarded(const Work& work) -> decltype(work()) {
#ifdef __cpp_exceptions
  // The messages are short enough to need no memory of their own.
  try {
    return work();
  } catch (const std::bad_alloc&) {
    return Error{ErrorCode::out_of_memory, "out of memory"};
  } catch (const std::length_error&) {
    return Error{ErrorCode::out_of_memory, "out of memory"};
  }
#else
  return work();
#endif
}

}  // namespace asterism
