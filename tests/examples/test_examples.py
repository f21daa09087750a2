"""Runs each example program. ASTERISM names the tool, beside which they are built."""

import os
import re
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path

TOOL = Path(os.environ["ASTERISM"])
SAMPLES = Path(__file__).resolve().parents[2] / "examples" / "samples"
DESK = SAMPLES / "desk.jpg"
ASTRONAUT, CAT = SAMPLES / "objects" / "astronaut.jpg", SAMPLES / "objects" / "cat.jpg"


def run(program, *arguments, frames=b"", status=0):
    done = subprocess.run([TOOL.with_stem(program), *arguments], input=frames, capture_output=True, check=False)
    assert done.returncode == status, done.stderr.decode()
    return (done.stderr if status else done.stdout).decode().splitlines()


def frame_of(photo, channels):
    command = [TOOL.parents[1] / "tests" / TOOL.with_stem("raw_frame").name, photo, str(channels)]
    return subprocess.run(command, capture_output=True, check=True).stdout


def corners(line):
    return [(float(x), float(y)) for x, y in re.findall(r"(-?\d+),(-?\d+)", line)]


class Examples(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def test_cpp_and_c_find_the_same_objects(self):
        lines = run("recognise", DESK, ASTRONAUT, CAT)
        self.assertEqual(sorted(line.split(", confidence")[0] for line in lines), [str(ASTRONAUT), str(CAT), str(CAT)])
        self.assertEqual(run("recognise_c", DESK, ASTRONAUT, CAT), lines)

    def test_a_missing_file_is_named(self):
        for program in ("recognise", "recognise_c", "stages"):
            self.assertIn("nowhere.jpg", run(program, DESK, "nowhere.jpg", status=1)[0])

    def test_the_stages_agree_with_the_database(self):
        outline = corners(run("recognise", DESK, ASTRONAUT)[0])
        centre = corners(run("stages", DESK, ASTRONAUT)[1])[0]
        for axis in (0, 1):
            self.assertAlmostEqual(centre[axis], sum(corner[axis] for corner in outline) / 4, delta=25)

    def test_a_mask_covers_about_the_outline(self):
        outline = corners(run("recognise", DESK, ASTRONAUT)[0])
        area = sum(a[0] * b[1] - a[1] * b[0] for a, b in zip(outline, outline[1:] + outline[:1])) / 2
        visible = int(run("masks", DESK, ASTRONAUT, self.folder / "cut.png")[0].split()[0])
        self.assertTrue(0.6 * area < visible < 1.05 * area, (visible, area))
        self.assertEqual(struct.unpack(">IIBB", (self.folder / "cut.png").read_bytes()[16:26]), (1200, 800, 8, 6))

    def test_the_turntable_is_read_between_its_views(self):
        lines = run("turntable")
        self.assertEqual(len(lines), 4)
        for line in lines:
            true, estimated = map(float, re.findall(r"[\d.]+", line))
            self.assertAlmostEqual(estimated, true, delta=3)

    def test_a_stream_is_answered_frame_by_frame(self):
        database = self.folder / "objects.db"
        run("asterism", "enroll", database, ASTRONAUT, CAT)
        frames = frame_of(CAT, 3) + bytes(320 * 240 * 3) + frame_of(ASTRONAUT, 3)
        lines = run("stream", database, "320", "240", frames=frames)
        self.assertEqual(lines, ["frame 0: cat", "frame 1:", "frame 2: astronaut"])
        self.assertIn("cut short", run("stream", database, "320", "240", frames=bytes(100), status=1)[0])

    def test_a_database_in_flash_knows_its_objects(self):
        frames = frame_of(ASTRONAUT, 1) + frame_of(CAT, 1)
        self.assertEqual(run("in_flash", frames=frames), ["astronaut", "nothing"])
