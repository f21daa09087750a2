// Generated objects, and scenes that show them, for tests of whole databases.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "asterism/database.hpp"

namespace asterism::testing {

/// Object `number`'s photo, 4 wide to 3 high.
Image object_photo(int number, int width = 160);
std::string object_name(int number);

/// Object `number` of half the scene's width, in the middle of a busy background and turned by 20 degrees.
Image scene_with(int number, int width = 320);

/// Holds objects from `first` up to `end`. Ends the program if it cannot.
Database collection(const DatabaseOptions& options, int first, int end, int width = 160);

/// Every value of an answer, exactly, as text to compare.
std::string transcript(const Answer& answer);

}  // namespace asterism::testing
