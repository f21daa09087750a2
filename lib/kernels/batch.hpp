#pragma once

#include "kernels/lanes.hpp"

#define ASTERISM_KERNELS "kernels/batch.inl"
#include "kernels/each_target.inl"
