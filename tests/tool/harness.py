"""Runs the tool that the environment variable ASTERISM names, in a scratch folder, on generated pictures."""

import json
import os
import random
import struct
import subprocess
import tempfile
import unittest
import zlib
from pathlib import Path

TOOL = Path(os.environ["ASTERISM"]).resolve()
SAMPLES = Path(__file__).resolve().parents[2] / "examples" / "samples"
FIXTURES = Path(__file__).resolve().parent / "fixtures"


class Picture:
    """Rows of RGB pixels."""

    def __init__(self, width, height, colour=(128, 128, 128)):
        self.width, self.height = width, height
        self.rows = [bytearray(bytes(colour) * width) for _ in range(height)]

    def paste(self, other, left, top):
        for y, row in enumerate(other.rows[: self.height - top]):
            part = row[: 3 * (self.width - left)]
            self.rows[top + y][3 * left : 3 * left + len(part)] = part
        return self

    def ppm(self):
        return b"P6 %d %d 255\n" % (self.width, self.height) + b"".join(self.rows)


def patchwork(seed, width=120, height=90):
    """Overlapping blocks, in 64 colours."""
    choose = random.Random(seed)
    picture = Picture(width, height)
    for _ in range(150):
        block = Picture(choose.randint(4, 24), choose.randint(4, 24), choose.choices((0, 85, 170, 255), k=3))
        picture.paste(block, choose.randrange(width), choose.randrange(height))
    return picture


def scene(seed):
    """Shows patchwork(seed) in the box from 50, 30 to 170, 120."""
    return Picture(220, 160).paste(patchwork(seed), 50, 30)


def png(width, rows, colour_type, bits=8, chunks=()):
    header = struct.pack(">IIBBBBB", width, len(rows), bits, colour_type, 0, 0, 0)
    pixels = zlib.compress(b"".join(b"\0" + bytes(row) for row in rows))
    parts = [(b"IHDR", header), *chunks, (b"IDAT", pixels), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data)) for kind, data in parts
    )


def read_mask(path):
    """Returns its rows, having checked every checksum with zlib."""
    file, at, chunks = path.read_bytes(), 8, {}
    while at < len(file):
        end = at + 8 + int.from_bytes(file[at : at + 4], "big")
        assert zlib.crc32(file[at + 4 : end]) == int.from_bytes(file[end : end + 4], "big")
        chunks[file[at + 4 : at + 8]] = file[at + 8 : end]
        at = end + 4
    width, height = struct.unpack(">II", chunks[b"IHDR"][:8])
    pixels = zlib.decompress(chunks[b"IDAT"])
    assert len(pixels) == (width + 1) * height and not any(pixels[:: width + 1])
    return [pixels[start + 1 : start + 1 + width] for start in range(0, len(pixels), width + 1)]


class ToolTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def put(self, name, contents):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(contents, Picture):
            contents = contents.ppm()
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return name

    def start(self, *words, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        return subprocess.Popen([TOOL, *map(str, words)], cwd=self.folder, **options)

    def tool(self, *words, status=0, **options):
        """Returns standard output, and keeps standard error in `self.said`."""
        process = self.start(*words, **options)
        printed, said = process.communicate()
        self.said = said.decode(errors="replace")
        self.assertEqual(process.returncode, status, self.said)
        # A sanitizer exits with 1 too.
        self.assertNotRegex(self.said, "Sanitizer|runtime error")
        return (printed or b"").decode()

    def lines(self, *words, status=0):
        return [json.loads(line) for line in self.tool(*words, "--json", status=status).splitlines()]

    def enrol(self, *seeds, database="db"):
        self.tool("enroll", database, *(self.put(f"thing{seed}.ppm", patchwork(seed)) for seed in seeds))

    def views(self, database="db"):
        return self.lines("info", database)[0]["views"]

    def objects(self, database="db"):
        return [view["object"] for view in self.views(database)]

    def found(self, *words):
        return [[found["object"] for found in line["detections"]] for line in self.lines("query", "db", *words)]

    def assert_near(self, values, expected, tolerance):
        self.assertEqual(len(values), len(expected))
        self.assertLessEqual(max(abs(a - b) for a, b in zip(values, expected)), tolerance, values)
