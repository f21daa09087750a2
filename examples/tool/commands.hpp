// Each command is in the file of its name, and returns the exit status.
#pragma once

#include "arguments.hpp"

namespace tool {

int enroll(Arguments& arguments);
int query(Arguments& arguments);
int eval(Arguments& arguments);
int info(Arguments& arguments);
int remove(Arguments& arguments);
int merge(Arguments& arguments);
int features(Arguments& arguments);
int segment(Arguments& arguments);
int train_pca(Arguments& arguments);

}  // namespace tool
