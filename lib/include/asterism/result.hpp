#pragma once

#include <optional>
#include <string>
#include <utility>

namespace asterism {

enum class ErrorCode {
  invalid_argument = 1,  ///< A wrong option, image view or label.
  too_large,             ///< Past a documented limit.
  out_of_memory,
  io,           ///< A file could not be read or written.
  unsupported,  ///< A format, or a format version, that this build does not read.
  corrupt,      ///< Damaged, cut short, or not what it should be.
  mismatch,     ///< Databases or views made with different settings.
};

struct Error {
  ErrorCode code = ErrorCode::invalid_argument;
  /// For people: names the cause, starts in lower case and has no full stop.
  std::string message;
};

/// A value, or the reason there is none. Test it before using the value.
template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : value_(std::move(value)) {}
  Result(Error error) : error_(std::move(error)) {}

  explicit operator bool() const { return value_.has_value(); }
  T& operator*() & { return *value_; }
  const T& operator*() const& { return *value_; }
  /// By value, so that `for (auto& x : *call())` does not dangle.
  T operator*() && { return std::move(*value_); }
  T* operator->() { return &*value_; }
  const T* operator->() const { return &*value_; }
  const Error& error() const { return error_; }

 private:
  std::optional<T> value_;
  Error error_;
};

/// Success (`return {};`), or the reason for failure.
class [[nodiscard]] Status {
 public:
  Status() = default;
  Status(Error error) : error_(std::move(error)) {}

  explicit operator bool() const { return !error_.has_value(); }
  const Error& error() const { return *error_; }

 private:
  std::optional<Error> error_;
};

}  // namespace asterism
