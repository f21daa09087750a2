"""What `query` and `eval` print and write."""

import os
import unittest

from harness import SAMPLES, Picture, ToolTest, patchwork, png, read_mask, scene


class Query(ToolTest):
    def test_the_demo_finds_each_print_once(self):
        self.tool("enroll", "db", SAMPLES / "objects")
        self.assertCountEqual(self.found(SAMPLES / "desk.jpg")[0], ["astronaut", "cat", "cat", "coffee", "rocket"])

    def test_json_gives_the_planted_place(self):
        self.enrol(1, 2)
        (line,) = self.lines("query", "db", self.put("scene.ppm", scene(2)), "--top", 1, "--matches", "--masks", "out")
        (found,) = line["detections"]
        self.assertEqual(line["ranking"], [{"object": "thing2", "score": 1}])
        self.assertEqual((line["image"], found["object"], found["view"]), ("scene.ppm", "thing2", "thing2.ppm"))
        self.assert_near(found["box"], [50, 30, 170, 120], 3)
        self.assert_near([100 * found["scale"], found["rotation"]], [100, 0], 2)
        self.assertNotIn("azimuth", found)
        self.assertEqual(len(found["matches"]), found["match_count"])
        self.assertLessEqual({"decode", "extract", "match", "total"}, set(line["ms"]))
        self.assertEqual(found["mask"], "out/scene_0.png")
        mask = read_mask(self.folder / found["mask"])
        self.assertEqual((len(mask[0]), len(mask), mask[75][110], mask[5][5]), (220, 160, 255, 0))

    def test_the_table_names_what_was_found(self):
        self.enrol(1)
        table = self.tool("query", "db", self.put("a.ppm", scene(1)), self.put("b.ppm", Picture(64, 64)))
        self.assertRegex(table, r"a.ppm: 1 object found.*\n +object +confidence.*\n +thing1 +\d+%.*\nb.ppm: nothing")

    def test_a_list_is_answered_once_an_image_in_order_whatever_the_threads(self):
        self.enrol(1, 2, 3)
        names = [self.put(f"in/{n}.ppm", Picture(9, 9) if n % 8 else scene(1 + n // 8)) for n in range(24)][::-1]
        self.put("in/list.csv", "image\n" + "".join(f"{name[3:]}\n" for name in names + names[:3]))
        runs = [
            [{**line, "ms": 0} for line in self.lines("query", "db", "--list", "in/list.csv", *how)]
            for how in (["--threads", 1], ["--threads", 2, "--simd", "baseline"])
        ]
        self.assertEqual([line["image"] for line in runs[0]], names)
        self.assertEqual(runs[0], runs[1])

    def test_a_region_or_a_name_narrows_the_search(self):
        self.enrol(1, 2)
        self.put("two.ppm", Picture(300, 130).paste(patchwork(1), 10, 20).paste(patchwork(2), 170, 20))
        self.assertCountEqual(self.found("two.ppm")[0], ["thing1", "thing2"])
        self.assertEqual(self.found("two.ppm", "--region", "150,0,300,130"), [["thing2"]])
        self.assertEqual(self.found("two.ppm", "--object=thing1"), [["thing1"]])
        self.tool("query", "db", "two.ppm", "--object", "thing", status=1)
        self.assertIn('no object is named "thing"', self.said)

    def test_one_bad_photo_is_reported_and_the_rest_are_answered(self):
        self.enrol(1)
        photos = self.put("cut.ppm", scene(1).ppm()[:-1]), "missing.jpg", self.put("good.ppm", scene(1))
        lines = self.lines("query", "db", *photos, status=1)
        self.assertEqual([("error" in line, len(line["detections"])) for line in lines], [(1, 0), (1, 0), (0, 1)])
        self.assertIn("cut.ppm: the image is cut short", self.said)
        self.assertIn("missing.jpg: no such file", self.said)

    def test_outputs_replace_only_their_own(self):
        self.enrol(1)
        for name in "a/x.ppm", "b/X.ppm", "c/x.ppm":
            self.put(name, scene(1))
        self.put("out/x.jpg", "mine")
        self.put("out/x_7.png", "mine")

        def written(*photos):
            lines = self.lines("query", "db", *photos, "--draw", "out", "--masks", "out")
            return [(line["drawing"], *(found["mask"] for found in line["detections"])) for line in lines]

        self.assertEqual(written("a", "b"), [("out/x-2.jpg", "out/x-2_0.png"), ("out/X-3.jpg", "out/X-3_0.png")])
        self.assertEqual(written("c"), [("out/x-4.jpg", "out/x-4_0.png")])
        self.put("a/x.ppm", Picture(50, 50))
        self.assertEqual(written("a"), [("out/x-2.jpg",)])
        self.assertFalse((self.folder / "out/x-2_0.png").exists())
        self.assertEqual([(self.folder / name).read_text() for name in ("out/x.jpg", "out/x_7.png")], ["mine"] * 2)
        self.assertEqual(self.lines("query", "db", "out/x-4.jpg")[0]["width"], 220)

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs a device that is always full")
    def test_results_that_cannot_be_written_fail_the_run(self):
        self.enrol(1)
        with open("/dev/full", "wb") as full:
            self.tool("query", "db", "thing1.ppm", stdout=full, status=1)


class Eval(ToolTest):
    def test_figures_match_a_count_of_planted_answers(self):
        self.put("views.csv", "image,object,azimuth\nthing1.ppm,thing1,10\nthing2.ppm,thing2,\n")
        for seed in 1, 2:
            self.put(f"thing{seed}.ppm", patchwork(seed))
            self.put(f"{seed}.ppm", scene(seed))
        self.tool("enroll", "db", "--list", "views.csv")
        self.put("wrong.ppm", scene(2))
        self.put("optional.ppm", scene(2))
        self.put("blank.ppm", Picture(60, 60))
        self.put(
            "half.png", png(220, [[255 * (50 <= x < 110 and 30 <= y < 120) for x in range(220)] for y in range(160)], 0)
        )
        rows = [
            "image,object,azimuth,x0,y0,x1,y1,mask,optional",
            "1.ppm,thing1,356,50,30,170,120,half.png",
            "2.ppm,thing2,,0,0,60,60",  # The box is elsewhere: a miss, and a false detection.
            "wrong.ppm,",
            "optional.ppm,,,,,,,,thing1 thing2",
            "blank.ppm,thing1,0",
        ]
        (figures,) = self.lines("eval", "db", "--list", self.put("truth.csv", "\n".join(rows)))
        expected = {"map": 66.67, "top1": 66.67, "recall": 33.33, "precision": 33.33, "false_accept": 50}
        expected |= {"pose_mean": (14 + 20) / 2, "azimuth_mean": 14, "elevation_mean": 0}
        self.assertEqual({name: figures[name] for name in expected}, expected)
        self.assertAlmostEqual(figures["mask_iou"], 50, delta=5)
        self.assertRegex(self.tool("eval", "db", "--list", "truth.csv"), r"recall +33.33% +over 3 objects")
