#include "font.hpp"

#include <algorithm>

#include "text.hpp"

namespace tool {
namespace {

using asterism::Point;

/// From the space to the tilde, then the box. A glyph is lines through points, each a digit for x and one
/// for y. A `~` before a point rounds the corner there, and a space lifts the pen.
// clang-format off
constexpr std::string_view glyphs[] = {
    "", "0004 0606", "0001 2021", "1016 3036 0242 0444",
    "41~4020~0001~0323~4345~4626~0605 2027", "0641 01~0010~2021~2212~0201 35~3444~5455~5646~3635",
    "4612~0121~3133~0405~0626~3644", "0001",
    "20~0103~0627", "00~2123~2607", "2125 0244 0442", "2125 0343", "1607", "0333", "0606", "0630",
    "20~0002~0304~0626~4644~4342~4020", "012026", "01~0020~4042~430646", "01~0020~4041~4323~4345~4626~0605",
    "36300444", "40000323~4345~4626~0605", "30~0003~0305~0626~4644~4323~0304", "004016",
    "23~0201~0020~4041~4223~0405~0626~4645~4423", "16~4643~4341~4020~0002~0323~4342",
    "0202 0606", "1212 1607", "310335", "0242 0444", "013305", "01~0020~4041~422324 2626",
    "32~1213~1434 3234~5553~5030~0003~0636",
    "062046 1434", "0006 0020~4041~4323~4345~462606 0323", "41~4020~0002~0304~0626~4645",
    "0006 0020~4042~4344~462606", "40000646 0333", "400006 0333", "41~4020~0002~0304~0626~464323",
    "0006 4046 0343", "0006", "3034~3616~0605", "0006 4004 1346", "000636", "0600356066", "06004640",
    "20~0002~0304~0626~4644~4342~4020", "060020~4042~442404", "20~0002~0304~0626~4644~4342~4020 2447",
    "060020~4041~432303 2346", "41~4020~0001~0323~4345~4626~0605", "0040 2026", "0004~0626~464440",
    "002640", "0016315660", "0046 4006", "002340 2326", "00400646",
    "20000727", "0036", "00202707", "022042", "0747", "0011",
    "4246 44~4222~0204~0626~4644", "0006 04~0222~4244~4626~0604", "3222~0204~062636",
    "4046 44~4222~0204~0626~4644", "0444~4222~0204~062636", "1611~1030 0232",
    "4246~482818 44~4222~0204~0626~4644", "0006 04~0222~424446", "0206 0000", "1217~1808 1010",
    "0006 3205 1436", "0005~0616", "0206 03~0212~323436 33~3242~626466", "0206 04~0222~424446",
    "22~0204~0626~4644~4222", "0208 04~0222~4244~4626~0604", "4248 44~4222~0204~0626~4644", "0206 04~0232",
    "3212~0203~0424~3435~362606", "1015~1636 0232", "0204~0626~4644 4246", "022642", "0216335662",
    "0246 4206", "0226 4226~1808", "02320636",
    "20~1011~1303~1315~1727", "0007", "00~1011~1323~1315~1707", "04~1223~3442", "0131360601"};
// clang-format on

std::string_view glyph_for(char32_t c) {
  constexpr std::string_view from_c0 = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy";
  if (c >= 0xC0 && c <= 0xFF) c = static_cast<unsigned char>(from_c0[c - 0xC0]);
  return glyphs[c >= ' ' && c <= '~' ? c - ' ' : '~' - ' ' + 1];
}

Point take_point(std::string_view& glyph) {
  const Point point{float(glyph[0] - '0'), float(glyph[1] - '0')};
  glyph.remove_prefix(2);
  return point;
}

void add_glyph(std::string_view glyph, Lettering& lettering) {
  const Point origin{lettering.width, 0};
  Point pen{};
  float right = glyph.empty() ? 1.5F : 0;
  const auto draw_to = [&](Point to) {
    lettering.strokes.emplace_back(origin + pen, origin + to);
    right = std::max({right, pen.x, to.x});
    pen = to;
  };
  for (bool lifted = true; !glyph.empty();) {
    if (lifted) pen = take_point(glyph);
    const char mark = glyph[0];
    lifted = mark == ' ';
    if (lifted || mark == '~') glyph.remove_prefix(1);
    if (lifted) continue;
    const Point start = pen, next = take_point(glyph), end = mark == '~' ? take_point(glyph) : next;
    for (int step = 1; mark == '~' && step < 6; ++step) {
      const float t = float(step) / 6;
      draw_to(start * ((1 - t) * (1 - t)) + next * (2 * t * (1 - t)) + end * (t * t));
    }
    draw_to(end);
  }
  lettering.width += right;
}

}  // namespace

Lettering letter(std::string_view text) {
  Lettering lettering;
  while (!text.empty()) {
    const char32_t c = take_character(text);
    if (c >= 0x300 && c < 0x370) continue;  // An accent on its own.
    add_glyph(glyph_for(c), lettering);
    if (!text.empty()) lettering.width += 1.7F;
  }
  return lettering;
}

}  // namespace tool
