// All that an application needs. Files are in asterism/io.hpp; the other headers each hold one stage.
#pragma once

#include "asterism/database.hpp"
