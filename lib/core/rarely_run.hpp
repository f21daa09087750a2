#pragma once

// Before a function that runs once in a long while, such as a trainer: it is compiled for size.
#if defined(__GNUC__)
#define ASTERISM_RARELY_RUN __attribute__((cold))
#else
#define ASTERISM_RARELY_RUN
#endif
