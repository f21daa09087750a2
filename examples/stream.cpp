// Recognises objects in raw RGB frames from standard input.
//   ffmpeg -i film.mp4 -s 640x480 -f rawvideo -pix_fmt rgb24 - | stream objects.db 640 480
#include <asterism/asterism.hpp>
#include <asterism/io.hpp>
#include <asterism/thread_pool.hpp>
#include <cstdio>
#include <cstdlib>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

int fail(const asterism::Error& error) {
  std::fprintf(stderr, "%s\n", error.message.c_str());
  return 1;
}

int main(int argc, char** argv) {
  if (argc != 4) return fail({{}, "usage: stream DATABASE WIDTH HEIGHT < FRAMES"});
  const int width = std::atoi(argv[2]), height = std::atoi(argv[3]);
  if (width < 1 || height < 1 || width > 16384 || height > 16384)
    return fail({{}, "WIDTH and HEIGHT must be from 1 to 16384"});
  const auto database = asterism::open_database(argv[1]);
  if (!database) return fail(database.error());
#ifdef _WIN32
  _setmode(_fileno(stdin), _O_BINARY);
#endif

  asterism::ThreadPool threads;
  asterism::Workspace workspace;  // Keeps the buffers of one frame for the next.
  asterism::Image frame(width, height, asterism::PixelFormat::rgb);
  for (long number = 0;; ++number) {
    const std::size_t bytes = std::fread(frame.pixels.data(), 1, frame.pixels.size(), stdin);
    if (bytes == 0) return 0;
    if (bytes < frame.pixels.size()) return fail({{}, "the last frame is cut short: is the size right?"});
    const auto answer = database->query(frame, {}, {&threads, &workspace});
    if (!answer) return fail(answer.error());
    std::printf("frame %ld:", number);
    for (const asterism::Detection& found : answer->detections) std::printf(" %s", found.object.c_str());
    std::printf("\n");
    std::fflush(stdout);
  }
}
