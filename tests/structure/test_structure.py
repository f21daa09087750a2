"""Rules about the tree and the built library that no compiler checks."""

import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LAYERS = [
    "include",
    "core",
    "kernels",
    "image",
    "features",
    "segment",
    "match",
    "verify",
    "pose",
    "recognize",
    "c",
    "io",
]
HOSTED_HEADERS = {"iostream", "fstream", "sstream", "filesystem", "thread", "mutex", "cstdio", "regex", "random"}
LIBRARY = os.environ.get("ASTERISM_LIBRARY", "")


def library_files():
    return [path for path in (ROOT / "lib").glob("*/**/*") if path.suffix in (".cpp", ".hpp", ".inl", ".h")]


def layer_of(path):
    return path.relative_to(ROOT / "lib").parts[0]


class Tree(unittest.TestCase):
    def test_every_folder_has_a_place_in_the_order(self):
        self.assertEqual({layer_of(path) for path in library_files()} - set(LAYERS), set())

    def test_a_folder_includes_only_those_above_it(self):
        for path in library_files():
            allowed = {"asterism", *LAYERS[: LAYERS.index(layer_of(path)) + 1]}
            if layer_of(path) == "io":
                allowed.add("stb")
            for name in re.findall(r'#include "(.+)"', path.read_text(encoding="utf-8")):
                with self.subTest(file=str(path), includes=name):
                    self.assertIn(name.split("/")[0], allowed)

    def test_only_io_needs_an_operating_system(self):
        for path in library_files():
            text = path.read_text(encoding="utf-8")
            if layer_of(path) != "io":
                with self.subTest(file=str(path)):
                    self.assertFalse(set(re.findall(r"#include <(.+)>", text)) & HOSTED_HEADERS)
                    self.assertNotRegex(text, r'#include "asterism/(io|thread_pool)\.hpp"')

    def test_every_source_is_built(self):
        for folder in (ROOT / "lib", ROOT / "examples", ROOT / "tests"):
            build_file = (folder / "meson.build").read_text()
            listed = set(re.findall(r"'([\w/]+\.c(?:pp)?)'", build_file))
            found = {path.relative_to(folder).as_posix() for path in [*folder.rglob("*.cpp"), *folder.rglob("*.c")]}
            built_by_scripts = {name for name in found if name.startswith(("fuzz/", "vendoring/"))}
            with self.subTest(folder=folder.name):
                self.assertEqual(found - built_by_scripts - listed, set())


@unittest.skipUnless(LIBRARY.endswith(".a") and shutil.which("objdump"), "needs a static library with no sanitizer")
class BuiltLibrary(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        """Lists (object file, section, name) of every symbol outside lib/io."""
        listing = subprocess.run(["objdump", "-t", LIBRARY], capture_output=True, text=True, check=False).stdout
        if "file format elf" not in listing:
            raise unittest.SkipTest("reads ELF only")
        cls.symbols = []
        for line in listing.splitlines():
            if "file format" in line:
                member = Path(line.split(":")[0]).name
            elif (symbol := re.match(r"[0-9a-f]+ .{7} (\S+)\t[0-9a-f]+ +(.+)", line)) and not member.startswith("io_"):
                cls.symbols.append((member, *symbol.groups()))
        assert len(cls.symbols) > 100

    def test_nothing_runs_before_main_or_on_first_use(self):
        pattern = r"_GLOBAL__sub_I|__cxa_guard|__cxa_atexit|__cxx_global_var_init"
        self.assertEqual([symbol for symbol in self.symbols if re.search(pattern, symbol[2])], [])

    def test_no_global_can_change(self):
        writable = r"\.t?bss|\.tdata|\.data(?!\.rel\.ro)"
        found = [symbol for symbol in self.symbols if re.match(writable, symbol[1])]
        # The compiler's own pointers for exception handling.
        self.assertEqual([symbol for symbol in found if "DW.ref." not in symbol[1] + symbol[2]], [])

    def test_no_mathematics_that_differs_between_platforms(self):
        pattern = r"(a?(sin|cos|tan)h?|sincos|atan2|exp2?|expm1|log(2|10|1p)?|pow|cbrt|hypot|rand)f?"
        self.assertEqual([symbol for symbol in self.symbols if re.fullmatch(pattern, symbol[2])], [])
