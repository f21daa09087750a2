/* The C99 interface. It mirrors database.hpp and query.hpp, whose comments say more about each field.
 *
 * What a call is given is read only during that call, except by asterism_open_in_place. What a call hands
 * back through a pointer to a pointer belongs to the caller, is null after a failure, and has a function
 * to free it, which accepts null. Text is UTF-8. No exception leaves these functions. */
#ifndef ASTERISM_H
#define ASTERISM_H

/* NOLINTBEGIN(modernize-*): this is C */
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum asterism_status {
  ASTERISM_OK,
  ASTERISM_INVALID_ARGUMENT,
  ASTERISM_TOO_LARGE,
  ASTERISM_OUT_OF_MEMORY,
  ASTERISM_IO_ERROR,
  ASTERISM_UNSUPPORTED,
  ASTERISM_CORRUPT,
  ASTERISM_MISMATCH
} asterism_status;

/* Filled in when a call fails. Every call accepts null in its place. */
typedef struct asterism_error {
  char message[512];
} asterism_error;

enum { ASTERISM_GREY, ASTERISM_RGB, ASTERISM_RGBA, ASTERISM_BGR, ASTERISM_BGRA };
enum { ASTERISM_METHOD_JOINT, ASTERISM_METHOD_PCA_SIFT, ASTERISM_METHOD_DUPLETS };
enum {
  ASTERISM_VERIFY_AUTOMATIC,
  ASTERISM_VERIFY_VOTE,
  ASTERISM_VERIFY_WGC,
  ASTERISM_VERIFY_REFERENCE_POINT,
  ASTERISM_VERIFY_HYPOTHESIS
};
enum { ASTERISM_POSE_NEAREST, ASTERISM_POSE_CHANNELS, ASTERISM_POSE_REFINED };
enum { ASTERISM_MASK_NONE, ASTERISM_MASK_VISIBLE, ASTERISM_MASK_SEGMENTS };

typedef struct asterism_image {
  const uint8_t* pixels; /* The top left pixel. */
  int width, height;
  int format;       /* ASTERISM_GREY and so on. */
  ptrdiff_t stride; /* Bytes from one row to the next; 0 for rows with no padding. */
} asterism_image;

typedef struct asterism_point {
  float x, y;
} asterism_point;

typedef struct asterism_box {
  float left, top, right, bottom;
} asterism_box;

typedef struct asterism_pose {
  float azimuth, elevation;
} asterism_pose;

/* Databases. Calls that take a const one are safe from many threads. */

typedef struct asterism_database asterism_database;

typedef struct asterism_database_options {
  int method; /* ASTERISM_METHOD_... */
  int working_size, view_features, thumbnail_size;
  int upsample, duplet_pca;
} asterism_database_options;

asterism_database_options asterism_default_database_options(void);
asterism_database_options asterism_small_database_options(void);

/* Null options are the default ones. */
asterism_status asterism_create(const asterism_database_options* options, asterism_database** database,
                                asterism_error* error);
/* Copies the bytes. */
asterism_status asterism_load(const void* bytes, size_t size, asterism_database** database,
                              asterism_error* error);
/* Uses the bytes where they lie: they must stay unchanged until the database is freed. */
asterism_status asterism_open_in_place(const void* bytes, size_t size, asterism_database** database,
                                       asterism_error* error);
void asterism_free_database(asterism_database* database);

/* Takes the next piece of a file and returns 0. Anything else stops the saving. */
typedef int (*asterism_writer)(void* context, const void* bytes, size_t size);
asterism_status asterism_save(const asterism_database* database, asterism_writer write, void* context,
                              asterism_error* error);

typedef struct asterism_label {
  const char* object;
  const char* name;           /* May be null. */
  const asterism_pose* pose;  /* May be null. */
  const asterism_image* mask; /* May be null. */
} asterism_label;

typedef struct asterism_enrolment {
  size_t feature_count;
  int blank, blurred, tiny;
  int already_enrolled, updated;
  int repeats; /* An enrolled view looks the same as this one. */
} asterism_enrolment;

/* `enrolment` may be null. */
asterism_status asterism_add(asterism_database* database, const asterism_image* photo,
                             const asterism_label* label, asterism_enrolment* enrolment,
                             asterism_error* error);
/* Removes the object's views called `name`, or all of them if that is null. `count` may be null. */
asterism_status asterism_remove(asterism_database* database, const char* object, const char* name,
                                size_t* count, asterism_error* error);
asterism_status asterism_merge(asterism_database* database, const asterism_database* other,
                               asterism_error* error);
size_t asterism_view_count(const asterism_database* database);

/* Queries. */

/* Keeps the large buffers of one query for the next. One query at a time. */
typedef struct asterism_workspace asterism_workspace;
asterism_status asterism_create_workspace(asterism_workspace** workspace, asterism_error* error);
void asterism_free_workspace(asterism_workspace* workspace);

typedef struct asterism_query_options {
  float min_confidence;
  int top;
  const asterism_box* region; /* Null looks everywhere. */
  const char* const* objects; /* With a count of 0, looks for all. */
  size_t object_count;
  int working_size;              /* 0 is the database's. */
  int verifier, pose, mask;      /* ASTERISM_VERIFY_..., ASTERISM_POSE_..., ASTERISM_MASK_... */
  asterism_workspace* workspace; /* May be null. */
} asterism_query_options;

asterism_query_options asterism_default_query_options(void);

typedef struct asterism_match {
  asterism_point view, query;
} asterism_match;

typedef struct asterism_detection {
  const char* object;
  const char* view;
  float confidence;
  asterism_box box;
  const asterism_point* outline;
  size_t outline_size;
  float query_from_view[9]; /* A homography, by rows. */
  float scale, rotation;
  int has_pose;
  asterism_pose pose;
  const asterism_match* matches;
  size_t match_count;
  asterism_image mask; /* Its pixels are null unless a mask was asked for. */
} asterism_detection;

typedef struct asterism_ranked_object {
  const char* object;
  float score;
} asterism_ranked_object;

/* Owns all that it points to, and may outlive its database. */
typedef struct asterism_answer {
  const asterism_ranked_object* ranking;
  size_t ranking_size;
  const asterism_detection* detections;
  size_t detection_count;
} asterism_answer;

/* Null options are the default ones. Finding nothing is a success. */
asterism_status asterism_query(const asterism_database* database, const asterism_image* photo,
                               const asterism_query_options* options, asterism_answer** answer,
                               asterism_error* error);
void asterism_free_answer(asterism_answer* answer);

/* Files. Only in builds with the optional IO part; see io.hpp. */

asterism_status asterism_read_image(const char* path, asterism_image** image, asterism_error* error);
/* Only for what asterism_read_image gave. */
void asterism_free_image(asterism_image* image);
asterism_status asterism_open_file(const char* path, asterism_database** database, asterism_error* error);
asterism_status asterism_save_file(const asterism_database* database, const char* path,
                                   asterism_error* error);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*) */

#endif
