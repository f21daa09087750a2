"""Folders, names and lists as people have them."""

import os
import sys
import unittest

from harness import Picture, ToolTest, patchwork, png, scene


class Folders(ToolTest):
    def test_subfolders_are_objects_and_clutter_is_passed_over(self):
        for seed, name in enumerate(["mug/1.JPG", "mug/more/1.JPG", "solo.ppm", "no extension"]):
            self.put(f"in/{name}", patchwork(seed))
        for name in "Thumbs.db", "notes.txt", "mug/._1.JPG", ".git/a.png", "__MACOSX/mug/1.JPG", "mug/.DS_Store":
            self.put(f"in/{name}", "not a photo")
        if os.name == "posix":
            (self.folder / "in/mug/loop").symlink_to("..")
        self.tool("enroll", "db", "in/")
        self.assertEqual(self.said, "")
        self.assertEqual(self.objects(), ["mug", "mug", "no extension", "solo"])

    def test_a_bad_photo_is_reported_and_the_rest_are_enrolled(self):
        self.put("in/a.ppm", patchwork(1))
        self.put("in/b.heic", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic")
        self.put("in/c.ppm", patchwork(2))
        self.tool("enroll", "db", "in", status=1)
        self.assertRegex(self.said, "in/b.heic: HEIC.*convert")
        self.assertEqual(self.objects(), ["a", "c"])

    def test_no_database_is_made_of_nothing(self):
        self.put("in/notes.txt", "no photos yet")
        for source in "in", "missing.jpg":
            self.tool("enroll", "db", source, status=1)
            self.assertIn(source, self.said)
        self.assertEqual(os.listdir(self.folder), ["in"])


class Names(ToolTest):
    def test_photos_with_one_stem_stay_apart_unless_joined(self):
        photos = [self.put(name, patchwork(seed)) for seed, name in enumerate(["a/x.ppm", "a/x.pnm", "b/x.ppm"])]
        self.tool("enroll", "db", *photos[:2])
        self.tool("enroll", "db", photos[2])
        self.assertIn('enrolled as "x (3)"', self.said)
        self.assertIn("3 already enrolled", self.tool("enroll", "db", *(f"./{photo}" for photo in photos[::-1])))
        self.assertEqual(self.objects(), ["x", "x (2)", "x (3)"])
        self.tool("enroll", "joined", *photos, "--object", "x")
        self.assertEqual(self.objects("joined"), ["x"] * 3)

    @unittest.skipUnless(os.name == "posix", "Windows forbids some of these names")
    def test_any_name_comes_back_as_it_was(self):
        names = ['a "b" c\'s', "星 ж é 🙂", "back\\slash", "100%s", "007", "-dash"]
        photos = [self.put(f"{name}.ppm", patchwork(seed)) for seed, name in enumerate(names)]
        self.tool("enroll", "db", "--", *photos)
        lines = self.lines("query", "db", *(f"./{photo}" for photo in photos), "--masks", "out", "--draw", "out")
        self.assertEqual([line["detections"][0]["object"] for line in lines], names)
        self.assertEqual([line["detections"][0]["mask"] for line in lines], [f"out/{name}_0.png" for name in names])

    @unittest.skipUnless(sys.platform == "linux", "other systems have no such names")
    def test_json_stays_valid_for_a_name_that_is_not_text(self):
        self.enrol(1)
        (line,) = self.lines("query", "db", self.put(os.fsdecode(b"caf\xe9\n.ppm"), scene(1)))
        self.assertEqual(line["image"], "caf\ufffd\n.ppm")


class Lists(ToolTest):
    def test_a_row_with_an_impossible_angle_is_refused_by_name(self):
        for seed in range(5):
            self.put(f"in/{seed}.ppm", patchwork(seed))
        rows = [
            "Shoot 1",
            "",
            "Image;Object;Azimuth;Elevation",
            "0.ppm;mug;12,5;-3",
            "1.ppm;mug;0;91",
            "2.ppm;mug;nan;0",
        ]
        self.put("in/list.csv", "\ufeff" + "\r\n".join([*rows, "3.ppm;;0;0", "4.ppm;cup;;"]))
        self.tool("enroll", "db", "--list", "in/list.csv", status=1)
        self.assertRegex(self.said, r"line 5: elevation 91.*1\.ppm\n.*line 6: azimuth.*2\.ppm\n.*line 7: the object")
        poses = [(view["object"], view.get("azimuth"), view.get("elevation")) for view in self.views()]
        self.assertEqual(poses, [("cup", None, None), ("mug", 12.5, -3)])

    def test_a_mask_keeps_the_background_from_being_learnt(self):
        self.put("both.ppm", Picture(240, 90).paste(patchwork(1), 0, 0).paste(patchwork(2), 120, 0))
        self.put("left.png", png(240, [[1] * 120 + [0] * 120] * 90, 0))
        self.tool("enroll", "db", "--list", self.put("list.csv", "image,mask\nboth.ppm,left.png"))
        self.assertEqual(self.found(self.put("1.ppm", scene(1)), self.put("2.ppm", scene(2))), [["both"], []])


class Advice(ToolTest):
    def test_a_blank_view_and_a_repeat_are_pointed_out(self):
        self.enrol(1)
        self.tool("enroll", "db", self.put("wall.ppm", Picture(200, 200)), self.put("again.ppm", patchwork(1)))
        self.assertIn("wall.ppm: nearly blank", self.said)
        self.assertIn('again.ppm: repeats thing1.ppm, which is enrolled as "thing1"', self.said)


class Settings(ToolTest):
    def test_a_database_remembers_its_settings(self):
        self.tool("enroll", "db", self.put("a.ppm", patchwork(1)), "--method", "duplets", "--working-size", 300)
        self.enrol(2)
        self.tool("enroll", "db", self.put("b.ppm", patchwork(3)), "--method", "default", status=1)
        self.assertIn("made with --method duplets --working-size 300", self.said)
        self.assertEqual(self.objects(), ["a", "thing2"])
