// The C functions that need files.
#include "asterism/io.hpp"
#include "c/boundary.hpp"

namespace asterism::c {
namespace {

struct OwnedImage : asterism_image {
  Photo photo;
};

}  // namespace

extern "C" {

asterism_status asterism_read_image(const char* path, asterism_image** image, asterism_error* error) {
  return call({path, cleared(image)}, error, [&]() -> Status {
    const Result<Photo> photo = read_image(path);
    if (!photo) return photo.error();
    *image = new OwnedImage{image_of(*photo), *photo};
    return {};
  });
}

void asterism_free_image(asterism_image* image) { delete static_cast<OwnedImage*>(image); }

asterism_status asterism_open_file(const char* path, asterism_database** database, asterism_error* error) {
  return call({path, cleared(database)}, error, [&] { return hand_over(open_database(path), database); });
}

asterism_status asterism_save_file(const asterism_database* database, const char* path,
                                   asterism_error* error) {
  return call({database, path}, error, [&] { return save_database(path, database->database); });
}

}  // extern "C"

}  // namespace asterism::c
