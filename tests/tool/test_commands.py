"""The command line itself, and the commands for single stages."""

import os
import time
import unittest

from harness import Picture, ToolTest, patchwork, scene

COMMANDS = ["enroll", "query", "eval", "info", "remove", "merge", "features", "segment", "train-pca"]


class Calls(ToolTest):
    def test_every_command_has_help_and_takes_threads(self):
        overview = self.tool("--help")
        for command in COMMANDS:
            self.assertIn(f"  {command} ", overview)
            self.assertRegex(self.tool(command, "--help"), f"(?s)^Usage: asterism {command} .*--threads N")

    def test_a_wrong_call_exits_with_2_and_says_why(self):
        calls = {
            "": "Usage",
            "frobnicate": "unknown command",
            "query": "expected DB",
            "query db": "--list CSV",
            "query db a.jpg --list a.csv": "either",
            "query db a.jpg --jsno": "unknown option --jsno",
            "query db a.jpg --top": "needs a value",
            "query db a.jpg --draw --json": "needs a value",
            "query db a.jpg --top 1.5": "whole number",
            "query db a.jpg --top 1 --top 2": "twice",
            "query db a.jpg --threads 0": "whole number",
            "query db a.jpg --min-confidence nan": "from 0 to 1",
            "query db a.jpg --region 5,5,1,9": "LEFT,TOP,RIGHT,BOTTOM",
            "query db a.jpg --verify ransac": "vote|wgc",
            "enroll db a.jpg --azimuth 0 --elevation 91": "from -90 to 90",
            "enroll db a.jpg b.jpg --azimuth 0": "one photo",
            "eval db": "--list",
            "info db other": "unexpected argument other",
        }
        for call, cause in calls.items():
            with self.subTest(call):
                self.assertEqual(self.tool(*call.split(), status=2), "")
                self.assertIn(cause, self.said)
        self.assertEqual(os.listdir(self.folder), [])

    @unittest.skipUnless(os.name == "posix", "needs a terminal")
    def test_progress_shows_on_a_terminal_only(self):
        self.enrol(1)
        os.mkfifo(self.folder / "slow.ppm")
        for on_terminal in True, False:
            reader, writer = os.openpty() if on_terminal else os.pipe()
            run = self.start("query", "db", "slow.ppm", "thing1.ppm", stderr=writer)
            os.close(writer)
            with open(self.folder / "slow.ppm", "wb") as slow:
                time.sleep(0.15)
                slow.write(scene(1).ppm())
            said = os.read(reader, 4096)
            run.communicate()
            os.close(reader)
            self.assertEqual(b"1 of 2" in said, on_terminal)


class Stages(ToolTest):
    def test_features_are_written_in_colmap_format(self):
        self.put("a.ppm", patchwork(1))
        for kind, size in ("sift", 128), ("pca-sift", 36), ("stars", 0), ("duplets", 64):
            (line,) = self.lines(
                "features", "a.ppm", "--kind", kind, "--out", "a.txt", "--draw", "a.png", "--repeat", 2
            )
            head, *rows = (row.split() for row in (self.folder / "a.txt").read_text().splitlines())
            self.assertEqual((head, len(rows)), ([str(line["count"]), str(size)], line["count"]))
            self.assertEqual({len(row) for row in rows}, {4 + size})
            self.assertEqual((self.folder / "a.png").read_bytes()[16:24], b"\0\0\0\x78\0\0\0\x5a")

    def test_an_output_never_replaces_the_input(self):
        self.tool("features", self.put("a.png", patchwork(1)), "--draw", "./a.png", status=2)
        self.assertEqual((self.folder / "a.png").read_bytes(), patchwork(1).ppm())

    def test_segment_counts_flat_regions(self):
        picture = Picture(90, 60).paste(Picture(20, 20, (255, 0, 0)), 10, 10).paste(Picture(5, 5, (0, 0, 255)), 60, 30)
        self.put("a.ppm", picture)
        for least, count in (10, 3), (50, 2):
            (line,) = self.lines("segment", "a.ppm", "--sigma", 0, "--min-size", least, "--draw", "a.png")
            self.assertEqual(line["count"], count)

    def test_trained_tables_make_a_database_that_works(self):
        photos = [self.put(f"{seed}.ppm", patchwork(seed, 200, 150)) for seed in range(10, 14)]
        self.tool("train-pca", "tables", *photos, "--method", "duplets", "--duplet-pca")
        self.tool(
            "enroll", "db", self.put("a.ppm", patchwork(1)), "--method=duplets", "--duplet-pca", "--tables=tables"
        )
        self.assertEqual(self.found(self.put("scene.ppm", scene(1))), [["a"]])
