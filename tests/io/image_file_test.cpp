#include <algorithm>
#include <string>

#include "asterism/io.hpp"
#include "doctest/doctest.h"
#include "io/image_header.hpp"
#include "io/png_chunks.hpp"
#include "support/scenes.hpp"
#include "support/scratch_folder.hpp"

using namespace asterism;
using namespace std::string_literals;
using doctest::Contains;

namespace {

Bytes bytes_of(const std::string& text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

std::string encoded(const ImageView& image, const std::string& name) {
  const testing::ScratchFolder folder;
  REQUIRE(write_image(folder / name, image));
  const std::vector<std::uint8_t> bytes = *read_file(folder / name);
  return {bytes.begin(), bytes.end()};
}

Photo decoded(const std::string& file) {
  const Result<Photo> photo = decode_image(bytes_of(file));
  REQUIRE_MESSAGE(photo, photo.error().message);
  return *photo;
}

std::vector<int> values_of(const ImageView& image) {
  return {image.pixels, image.pixels + image.row_bytes() * image.height};
}

std::string refusal(const std::string& file) {
  const Result<Photo> photo = decode_image(bytes_of(file));
  return photo ? "accepted" : photo.error().message;
}

std::string png_chunk(const std::string& type, const std::string& data) {
  std::vector<std::uint8_t> chunk;
  io::append_png_chunk(chunk, type, bytes_of(data));
  return {chunk.begin(), chunk.end()};
}

/// A make, then the orientation.
std::string exif(int orientation, bool big_endian) {
  const std::string value(1, static_cast<char>(orientation));
  return big_endian
             ? "MM\0*\0\0\0\x08\0\2\1\x0F\0\2\0\0\0\2X\0\0\0\1\x12\0\3\0\0\0\1\0"s + value + "\0\0\0\0\0\0"s
             : "II*\0\x08\0\0\0\2\0\x0F\1\2\0\2\0\0\0X\0\0\0\x12\1\3\0\1\0\0\0"s + value + "\0\0\0\0\0\0\0"s;
}

std::string with_exif(const std::string& jpeg, const std::string& tiff) {
  const std::size_t size = tiff.size() + 8;
  return jpeg.substr(0, 2) + "\xFF\xE1" + char(size >> 8) + char(size & 255) + "Exif\0\0"s + tiff +
         jpeg.substr(2);
}

// Red over blue, one pixel each.
const std::string bmp = "BM\x3E\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\1\0\0\0\2\0\0\0\1\0\x18\0"s +
                        std::string(24, '\0') + "\xFF\0\0\0\0\0\xFF"s;
// One white pixel, without the trailer.
const std::string gif = "GIF89a\1\0\1\0\x80\0\0\xFF\xFF\xFF\0\0\0,\0\0\0\0\1\0\1\0\0\2\2D\1\0"s;

}  // namespace

TEST_CASE("all eight EXIF orientations come out as a viewer shows them") {
  const std::uint8_t stored[] = {1, 2, 3, 4, 5, 6};
  const std::vector<int> shown[] = {{1, 2, 3, 4, 5, 6}, {3, 2, 1, 6, 5, 4}, {6, 5, 4, 3, 2, 1},
                                    {4, 5, 6, 1, 2, 3}, {1, 4, 2, 5, 3, 6}, {4, 1, 5, 2, 6, 3},
                                    {6, 3, 5, 2, 4, 1}, {3, 6, 2, 5, 1, 4}};
  const std::string png = encoded({stored, 3, 2}, "a.png");
  for (int orientation = 1; orientation <= 8; ++orientation) {
    CAPTURE(orientation);
    const Photo photo = decoded(png.substr(0, 33) +
                                png_chunk("eXIf", exif(orientation, orientation % 2 == 0)) + png.substr(33));
    CHECK(photo.width == (orientation < 5 ? 3 : 2));
    CHECK(values_of(photo) == shown[orientation - 1]);
  }
}

TEST_CASE("a colour JPEG from a camera held upright is turned clockwise") {
  const std::string jpeg = encoded(testing::random_picture(1, 150, 70), "a.JPG");
  const Photo stored = decoded(jpeg), shown = decoded(with_exif(jpeg, exif(6, true)));
  REQUIRE((shown.width == 70 && shown.height == 150 && shown.format == PixelFormat::rgba));
  bool same = true;
  for (int y = 0; y < 150; ++y) {
    for (int x = 0; x < 70 * 4; ++x) same = same && shown.row(y)[x] == stored.row(69 - x / 4)[4 * y + x % 4];
  }
  CHECK(same);
}

TEST_CASE("damaged EXIF leaves a photo as it is") {
  const std::string whole = exif(6, false);
  for (std::size_t size = 0; size < 32; ++size)
    CHECK(io::exif_orientation(bytes_of(whole).subspan(0, size)) == 1);
  CHECK(io::exif_orientation(bytes_of(exif(9, true))) == 1);
  CHECK(io::exif_orientation(bytes_of("MM\0*\xFF\xFF\xFF\xFF"s)) == 1);
}

TEST_CASE("every image that is cut short is refused") {
  const Image picture = testing::random_picture(2, 24, 16);
  const std::string jpeg = encoded(picture, "a.jpg");
  // A thumbnail's own end must not pass for the photo's.
  for (const std::string& file : {jpeg, with_exif(jpeg, exif(1, true) + jpeg), encoded(picture, "a.png"), bmp,
                                  gif, "P6 1 2 65535\n123456789012"s}) {
    CHECK(refusal(file) == "accepted");
    CHECK(refusal(file + "trailing bytes") == "accepted");
    int accepted = 0;
    for (std::size_t size = 0; size < file.size(); ++size)
      accepted += refusal(file.substr(0, size)) == "accepted";
    CHECK(accepted == 0);
  }
  CHECK(refusal(jpeg.substr(0, jpeg.size() - 20) + std::string(20, '\0')) == "the image is cut short");
}

TEST_CASE("a JPEG that was cut and given an end marker again is refused") {
  const std::string jpeg = encoded(testing::random_picture(2, 24, 16), "a.jpg");
  int accepted = 0;
  // The very last bytes may hold only bits of a value, which any bits will do for.
  for (std::size_t size = jpeg.find("\xFF\xDA") + 14; size + 6 < jpeg.size(); ++size) {
    accepted += refusal(jpeg.substr(0, size) + "\xFF\xD9") == "accepted";
  }
  CHECK(accepted == 0);
  for (const char* end : {"\xFF\xFF\xD9", "\xFF\xD0\xFF\xD9"}) {
    CHECK(values_of(decoded(jpeg.substr(0, jpeg.size() - 2) + end)) == values_of(decoded(jpeg)));
  }
}

TEST_CASE("formats that are not read are named") {
  const std::string jpeg = encoded(testing::random_picture(3, 8, 8), "a.jpg");
  const std::size_t frame = jpeg.find("\xFF\xC0");
  const std::pair<std::string, const char*> files[] = {
      {"\0\0\0\x18"
       "ftypheic\0\0\0\0mif1heic"s,
       "HEIC"},
      {"\0\0\0\x18"
       "ftypmif1\0\0\0\0mif1avif"s,
       "AVIF"},
      {"RIFF\0\0\0\0WEBPVP8 "s, "WebP"},
      {"II*\0\x08\0\0\0"s, "TIFF"},
      {"MM\0*\0\0\0\x08"s, "TIFF"},
      {std::string(jpeg).replace(frame + 1, 1, "\xC9"), "arithmetic"},
      {std::string(jpeg).replace(frame + 4, 1, "\x0C"), "12-bit"}};
  for (const auto& [file, name] : files) {
    CHECK(refusal(file) == Contains(name));
    CHECK(refusal(file) == Contains("convert it"));
  }
  CHECK(refusal("BMW parts, a list of them") == Contains("not a JPEG"));
}

TEST_CASE("an image past the pixel limit is refused from its header") {
  std::string jpeg = encoded(testing::random_picture(3, 8, 8), "a.jpg");
  jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, "\xFF\xFF\xFF\xFF");
  const std::string png =
      std::string(io::png_signature) + png_chunk("IHDR", "\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\x08\0\0\0\0"s);
  for (const std::string& file : {jpeg, png, "P5 16385 16384 255\n"s}) {
    CHECK(decode_image(bytes_of(file)).error().code == ErrorCode::too_large);
  }
  CHECK(refusal("P5 16384 16384 255\n") == "the image is cut short");
  CHECK(refusal(jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, "\x3F\xFF\x3F\xFF")) == "the image is cut short");
}

TEST_CASE("a PNG with a flipped bit in its pixels is refused") {
  CHECK(io::png_checksum(bytes_of("123456789")) == 0xCBF43926U);
  std::string png = encoded(testing::random_picture(4, 16, 16), "a.png");
  png[png.size() / 2] ^= 4;
  CHECK(refusal(png) == Contains("checksum"));
}

TEST_CASE("PNM samples are scaled by their maximum, and read most significant byte first") {
  CHECK(values_of(decoded("P5 3 1 65535\n\xFF\xFF\x80\0\0\xFF"s)) == std::vector<int>{255, 128, 1});
  CHECK(values_of(decoded("P6\n# ten bits\n1 1\n1023\n\3\xFF\1\0\0\0"s)) == std::vector<int>{255, 64, 0});
  CHECK(values_of(decoded("P5 2 1 15\n\x0F\x05")) == std::vector<int>{255, 85});
  CHECK(values_of(decoded("P5\r\n2 1\r\n255\r\n\x0A\x0B")) == std::vector<int>{10, 11});
  CHECK(values_of(decoded("P3 1 1 100\n100 20\n0\n")) == std::vector<int>{255, 51, 0});
  CHECK(values_of(decoded("P1 2 2\n10\n0 1")) == std::vector<int>{0, 255, 255, 0});
  CHECK(values_of(decoded("P4 2 2\n\x80\x40")) == std::vector<int>{0, 255, 255, 0});
  CHECK(refusal("P2 2 1 255\n100 ") == Contains("cut short"));
}

TEST_CASE("BMP and GIF are read") {
  CHECK(values_of(decoded(bmp)) == std::vector<int>{255, 0, 0, 0, 0, 255});
  CHECK(values_of(decoded(gif)) == std::vector<int>{255, 255, 255, 255});
}

TEST_CASE("any layout of pixels is written as it looks") {
  const std::uint8_t bottom_up_bgr[] = {1, 2, 3, 0, 4, 5, 6, 0};
  CHECK(values_of(decoded(encoded({bottom_up_bgr + 4, 1, 2, PixelFormat::bgr, -4}, "a.png"))) ==
        std::vector<int>{6, 5, 4, 3, 2, 1});
  CHECK(write_image("a.tiff", {bottom_up_bgr, 1, 1}).error().message == Contains(".png or .jpg"));
  CHECK(!write_image("a.png", {}));
}

TEST_CASE("masks with runs of every length survive the fast writer") {
  const testing::ScratchFolder folder;
  Image mask(701, 260, PixelFormat::grey);
  auto pixel = mask.pixels.begin();
  for (int length = 1; length < 600; ++length)
    pixel = std::fill_n(pixel, length, static_cast<std::uint8_t>(length * 37));
  REQUIRE(write_mask(folder / "mask.png", mask, "a comment"));
  CHECK(values_of(*read_image(folder / "mask.png")) == values_of(mask));

  // stb does not check the Adler-32.
  std::uint32_t sum = 1, sums = 0;
  for (int y = 0; y < mask.height; ++y) {
    for (int x = -1; x < mask.width; ++x) {
      sum = (sum + (x < 0 ? 0 : mask.row(y)[x])) % 65521;
      sums = (sums + sum) % 65521;
    }
  }
  std::vector<std::uint8_t> expected;
  io::append_big_endian(expected, sums << 16 | sum);
  const std::vector<std::uint8_t> file = *read_file(folder / "mask.png");
  CHECK(std::equal(expected.begin(), expected.end(), file.end() - 20));
}

TEST_CASE("a mask is white on the object, however a program marked it") {
  const testing::ScratchFolder folder;
  const std::uint8_t labels[] = {0, 1}, green[] = {0, 0, 0, 0, 128, 0},
                     cut_out[] = {255, 255, 255, 0, 0, 0, 0, 255};
  for (const ImageView& image : {ImageView{labels, 2, 1}, ImageView{green, 2, 1, PixelFormat::rgb},
                                 ImageView{cut_out, 2, 1, PixelFormat::rgba}}) {
    REQUIRE(write_image(folder / "mask.png", image));
    CHECK(values_of(*read_mask(folder / "mask.png")) == std::vector<int>{0, 255});
  }
}

TEST_CASE("errors about a file start with its path") {
  const testing::ScratchFolder folder;
  CHECK(read_image(folder / "none.jpg").error().message == folder / "none.jpg: no such file or directory");
  REQUIRE(write_file(folder / "empty.jpg", {}));
  CHECK(read_image(folder / "empty.jpg").error().message == folder / "empty.jpg: the file is empty");
  CHECK(read_image(folder / ".").error().message == folder / ".: is a directory");
}

TEST_CASE("a file longer than its first reading is read whole") {
  const testing::ScratchFolder folder;
  std::string pgm = "P5 1000 600 255\n" + std::string(600000, 'a');
  pgm.back() = 'z';
  REQUIRE(write_file(folder / "a.pgm", bytes_of(pgm)));
  CHECK(read_image(folder / "a.pgm")->row(599)[999] == 'z');
}
