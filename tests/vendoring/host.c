/* A user's C program: it enrols and recognises raw pixels. */
#ifdef HOST_AMALGAMATED
#include "asterism.h"
#else
#include <asterism/asterism.h>
#endif

#include <stdio.h>

#include "pattern.h"

int main(void) {
  static uint8_t pixels[pattern_side * pattern_side];
  const asterism_image scene = {pixels, pattern_side, pattern_side, ASTERISM_GREY, 0};
  const asterism_image part = {pixels + 40 * pattern_side + 60, 150, 120, ASTERISM_GREY, pattern_side};
  const asterism_label label = {.object = "part"};
  asterism_database* database = NULL;
  asterism_answer* answer = NULL;
  draw_pattern(pixels);
  if (asterism_create(NULL, &database, NULL) || asterism_add(database, &part, &label, NULL, NULL) ||
      asterism_query(database, &scene, NULL, &answer, NULL) || answer->detection_count != 1) {
    return 1;
  }
  const float* map = answer->detections[0].query_from_view;
  printf("%s at %.0f,%.0f\n", answer->detections[0].object, map[2] / map[8], map[5] / map[8]);
  asterism_free_answer(answer);
  asterism_free_database(database);
  return 0;
}
