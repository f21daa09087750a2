/* Learns each object from one photo, and finds them in a scene, in C.
 *   recognise_c samples/desk.jpg samples/objects/cat.jpg */
#include <asterism/asterism.h>
#include <stdio.h>

static asterism_status learn(asterism_database* database, const char* path, asterism_error* error) {
  const asterism_label label = {.object = path};
  asterism_image* photo = NULL;
  asterism_status status = asterism_read_image(path, &photo, error);
  if (status == ASTERISM_OK) status = asterism_add(database, photo, &label, NULL, error);
  asterism_free_image(photo);
  return status;
}

int main(int argc, char** argv) {
  asterism_database* database = NULL;
  asterism_image* scene = NULL;
  asterism_answer* answer = NULL;
  asterism_error error = {"usage: recognise_c SCENE OBJECT..."};

  asterism_status status = argc < 3 ? ASTERISM_INVALID_ARGUMENT : asterism_create(NULL, &database, &error);
  for (int i = 2; i < argc && status == ASTERISM_OK; ++i) status = learn(database, argv[i], &error);
  if (status == ASTERISM_OK) status = asterism_read_image(argv[1], &scene, &error);
  if (status == ASTERISM_OK) status = asterism_query(database, scene, NULL, &answer, &error);

  if (status != ASTERISM_OK) fprintf(stderr, "%s\n", error.message);
  for (size_t i = 0; answer != NULL && i < answer->detection_count; ++i) {
    const asterism_detection* found = &answer->detections[i];
    printf("%s, confidence %.2f, outline", found->object, found->confidence);
    for (size_t j = 0; j < found->outline_size; ++j)
      printf(" %.0f,%.0f", found->outline[j].x, found->outline[j].y);
    printf("\n");
  }

  asterism_free_answer(answer);
  asterism_free_image(scene);
  asterism_free_database(database);
  return status != ASTERISM_OK;
}
