#include <string>

#include "asterism/io.hpp"
#include "doctest/doctest.h"

using namespace asterism;

namespace {

ImageList parsed(const std::string& text) {
  Result<ImageList> list = ImageList::parse(text, "shoot/views.csv");
  REQUIRE_MESSAGE(list, list.error().message);
  return *list;
}

std::string refusal(const std::string& text) {
  const Result<ImageList> list = ImageList::parse(text, "views.csv");
  if (!list) return list.error().message;
  for (std::size_t row = 0; row < list->size(); ++row) {
    if (const auto pose = list->pose(row); !pose) return pose.error().message;
  }
  return "accepted";
}

}  // namespace

TEST_CASE("a list means the same however a spreadsheet saved it") {
  for (const std::string text : {
           "image,object,azimuth,elevation\na.jpg,mug,12.5,-10\nb c.jpg,mug,350,0\n",
           "image;object;azimuth;elevation\r\na.jpg;mug;12,5;-10\r\nb c.jpg;mug;350;0",
           "image\tobject\tazimuth\televation\ra.jpg\tmug\t12,5\t-10\rb c.jpg\tmug\t350\t0\r",
           "\xEF\xBB\xBF\"Image\",\"OBJECT\",Azimuth,Elevation\n\"a.jpg\",\"mug\",\"12,5\",-10\nb "
           "c.jpg,mug,350,0\n",
           "Mugs, by \"Ann; 2nd try\n,,,\n\nimage,object,azimuth,elevation\n\na.jpg,mug,12.5,-10\n,,,\nb "
           "c.jpg,mug,350,0\n\n",
           "sep=;\n;elevation;notes;image;azimuth;object;;\n;-10;\"two\nlines\";a.jpg;12,5;mug;;\n;0;;b "
           "c.jpg;350;mug\n",
           " image , object , azimuth , elevation \n a.jpg , \"mug\" , +12.5\xC2\xB0 , \xE2\x88\x92"
           "10\nb c.jpg,mug\xC2\xA0,3.5E+02,0,,\n",
           "image,object,azimuth,elevation\na.jpg,mug,12.5,-10\nimage,object,azimuth,elevation\nb "
           "c.jpg,mug,350,0\n",
       }) {
    CAPTURE(text);
    const ImageList list = parsed(text);
    REQUIRE(list.size() == 2);
    CHECK(list.path(0, "image") == "shoot/a.jpg");
    CHECK(list.path(1, "image") == "shoot/b c.jpg");
    CHECK(list.text(0, "object") == "mug");
    CHECK(list.text(1, "object") == "mug");
    CHECK(list.path(0, "mask").empty());
    CHECK((*list.pose(0))->azimuth == 12.5F);
    CHECK((*list.pose(0))->elevation == -10);
    CHECK((*list.pose(1))->azimuth == 350);
  }
}

TEST_CASE("a list's text stays text") {
  const ImageList list =
      parsed("image,object\n\"a,\"\"b\"\".jpg\",007\n/c.jpg,12\" pizza\nd\\e.jpg,\xE6\x98\x9F;1e3\n");
  CHECK(list.text(0, "image") == "a,\"b\".jpg");
  CHECK(list.text(0, "object") == "007");
  CHECK(list.path(1, "image") == "/c.jpg");
  CHECK(list.text(1, "object") == "12\" pizza");
  CHECK(list.text(2, "object") == "\xE6\x98\x9F;1e3");
#ifndef _WIN32
  CHECK(list.path(2, "image") == "shoot/d/e.jpg");
#endif
  CHECK(parsed("image,object\na.jpg,red\xC2\xA0mug\n").text(0, "object") == "red mug");
  CHECK(parsed("image\nme, you; them.jpg\n").text(0, "image") == "me, you; them.jpg");
}

TEST_CASE("a list with azimuths alone is at elevation 0") {
  const ImageList list = parsed("image,azimuth\na.jpg,30\nb.jpg,\n");
  CHECK((*list.pose(0))->azimuth == 30);
  CHECK((*list.pose(0))->elevation == 0);
  CHECK(!*list.pose(1));
}

TEST_CASE("a list's faults are named with their line") {
  using doctest::Contains;
  CHECK(refusal("") == Contains("no header line"));
  CHECK(refusal("photo,object\na.jpg,mug\n") == Contains("column named \"image\""));
  CHECK(refusal("\nimage,object,Object\n") == Contains("line 2: two columns"));
  CHECK(refusal("image,azimuth\r\n\r\na.jpg,12,5\r\n") == Contains("line 3: 3 cells"));
  CHECK(refusal("image,object\na.jpg,\"x\ny\"\nb.jpg,\"mug\nc.jpg,cup\n") ==
        Contains("line 4: a quoted cell"));
  CHECK(refusal("image,object\na.jpg,caf\xE9\n") == Contains("line 2: not UTF-8"));
  CHECK(refusal(std::string("\xFF\xFEi\0m\0", 6)) == Contains("CSV UTF-8"));
  CHECK(refusal("image,azimuth,elevation\na.jpg,0,90.5\n") == Contains("line 2: elevation 90.5"));
  CHECK(refusal("image,azimuth,elevation\na.jpg,,5\n") == Contains("line 2: an elevation with no azimuth"));
  CHECK(refusal("image,azimuth,elevation\na.jpg,0,5\nb.jpg,5,\n") ==
        Contains("line 3: an azimuth with no elevation"));
  for (const std::string word : {"nan", "inf", "1e999", "north", "1.2.3", "1 2", "-", "0x10", "5e", "#N/A"}) {
    CHECK(refusal("image,azimuth\na.jpg," + word) ==
          "views.csv, line 2: azimuth \"" + word + "\" is not a number");
  }
}
