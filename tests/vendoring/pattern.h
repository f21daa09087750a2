/* A grey picture of overlapping boxes, for C and C++. */
#include <stdint.h>
#include <string.h>

enum { pattern_side = 256 };

static void draw_pattern(uint8_t* pixels) {
  uint32_t state = 1;
  for (int box = 0; box < 900; ++box) {
    uint32_t values[5];
    for (int i = 0; i < 5; ++i) values[i] = (state = state * 1664525U + 1013904223U) >> 24;
    const uint32_t left = values[0] % 232, top = values[1] % 232;
    for (uint32_t y = top; y < top + 4 + values[2] % 20; ++y) {
      memset(pixels + y * pattern_side + left, (int)values[4], 4 + values[3] % 20);
    }
  }
}
