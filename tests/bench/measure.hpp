#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "asterism/database.hpp"

namespace bench {

/// Ends the program with the error, so that a failure is never timed.
void check(const asterism::Status& status);
template <class T>
T checked(asterism::Result<T> result) {
  if (!result) check(result.error());
  return std::move(*result);
}

double once_ms(const std::function<void()>& work);
/// The fastest of the runs that fit in a fifth of a second, and of three at least.
double fastest_ms(const std::function<void()>& work);
void print_row(const std::string& name, double ms, const std::string& remark = {});

/// In use by the whole program. 0 where the C library does not say.
std::size_t heap_bytes();

void print_stage_heading();
/// Prints each stage's time in the fastest of several queries, and returns that query's.
double print_stages(const std::string& name, const asterism::Database& database,
                    const asterism::ImageView& photo, asterism::QueryOptions options,
                    const asterism::Runtime& runtime);

/// Generated pictures 1, 2 and 3 on a generated background, turned and partly covering each other.
asterism::Image scene_of_three(int width, int height);
/// The picture with that number, as it is enrolled for scenes of that size.
asterism::Image numbered_picture(int number, int width, int height);

// Each is in the file of its name.
void stages(const asterism::Runtime& runtime);
void methods(const asterism::Runtime& runtime);
void large_photos(const asterism::Runtime& runtime);
void threads(const asterism::Runtime& runtime);
void database(const std::string& path, const asterism::Runtime& runtime);
void generate(const std::string& path, std::size_t count, const std::string& source);

}  // namespace bench
