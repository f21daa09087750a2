"""Every kind of image file, through the whole tool."""

import struct

from harness import FIXTURES, SAMPLES, Picture, ToolTest, patchwork, png, scene


class Photos(ToolTest):
    def test_lossless_formats_give_the_very_same_features(self):
        picture = patchwork(1, 64, 48)
        rows = picture.rows
        colours = sorted({bytes(row[x : x + 3]) for row in rows for x in range(0, 192, 3)})
        indexed = [[colours.index(row[x : x + 3]) for x in range(0, 192, 3)] for row in rows]
        doubled = [bytes(byte for value in row for byte in (value, value)) for row in rows]
        opaque = [b"".join(row[x : x + 3] + b"\xff" for x in range(0, 192, 3)) for row in rows]
        twelve_bits = b"".join(struct.pack(">H", round(value * 4095 / 255)) for row in rows for value in row)
        bottom_up_bgr = b"".join(row[x : x + 3][::-1] for row in rows[::-1] for x in range(0, 192, 3))
        files = {
            "plain.ppm": picture,
            "plain.png": png(64, rows, 2),
            "palette.png": png(64, indexed, 3, chunks=[(b"PLTE", b"".join(colours))]),
            "deep.png": png(64, doubled, 2, bits=16),
            "alpha.png": png(64, opaque, 6),
            "deep.ppm": b"P6 64 48 4095\n" + twelve_bits,
            "plain.bmp": struct.pack("<2s8xIIiiHH24x", b"BM", 54, 40, 64, 48, 1, 24) + bottom_up_bgr,
        }
        texts = {}
        for name, contents in files.items():
            self.tool("features", self.put(name, contents), "--out", "out.txt")
            texts[name] = (self.folder / "out.txt").read_text()
        self.assertGreater(len(texts["plain.ppm"].splitlines()), 10)
        self.assertEqual([name for name, text in texts.items() if text != texts["plain.ppm"]], [])

    def test_every_kind_of_jpeg_is_recognised_as_a_viewer_shows_it(self):
        self.tool("enroll", "db", SAMPLES / "objects/astronaut.jpg")
        lines = self.lines("query", "db", FIXTURES)
        self.assertEqual(len(lines), 5)
        for line in lines:
            with self.subTest(line["image"]):
                (found,) = line["detections"]
                self.assert_near([*found["box"], found["rotation"]], [30, 0, 158, 128, 0], 4)

    def test_blank_and_degenerate_images_give_an_empty_result(self):
        self.enrol(1)
        sizes = (300, 200), (1, 1), (5000, 2), (2, 5000)
        photos = [self.put(f"{width}.ppm", Picture(width, height)) for width, height in sizes]
        self.assertEqual(self.found(*photos, "--masks", "out", "--draw", "out"), [[]] * 4)

    def test_a_cut_out_is_found_on_light_and_dark(self):
        # Another picture lies under the transparency, and must not be learnt.
        both = Picture(240, 90).paste(patchwork(1), 0, 0).paste(patchwork(2), 120, 0)
        rows = [b"".join(row[3 * x : 3 * x + 3] + bytes([255 * (x < 120)]) for x in range(240)) for row in both.rows]
        self.tool("enroll", "db", self.put("cut.png", png(240, rows, 6)))
        photos = [self.put(f"{v}.ppm", Picture(220, 160, (v, v, v)).paste(patchwork(1), 50, 30)) for v in (0, 255)]
        self.assertEqual(self.found(*photos, self.put("hidden.ppm", scene(2))), [["cut"], ["cut"], []])

    def test_a_huge_image_is_refused_from_its_header(self):
        self.enrol(1)
        with open(self.folder / self.put("huge.ppm", b"P6 40000 30000 255\n"), "r+b") as file:
            file.truncate(1 << 22)
        self.tool("query", "db", "huge.ppm", status=1)
        self.assertIn("40000 by 30000 pixels, and the limit is", self.said)
