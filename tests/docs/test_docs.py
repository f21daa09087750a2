"""Compiles the C and C++ blocks of README.md and docs/.

A block is a whole program, some definitions, or some statements. Statements may use the names in AMBIENT
and may return anything.
"""

import os
import re
import shlex
import subprocess
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/*.md"))]
PUBLIC = ROOT / "lib" / "include"

AMBIENT = {
    "cpp": "".join(f'#include "asterism/{path.name}"\n' for path in sorted(PUBLIC.glob("asterism/*.hpp")))
    + """
#include <cstdio>
struct Anything { Anything() {} template <class T> Anything(const T&) {} };
extern asterism::Database database;
extern asterism::ImageView photo, frame, mask;
extern const std::uint8_t* pixels;
extern int width, height, stride;
template <class... Arguments> void draw(const Arguments&...);
""",
    "c": """
#include <asterism/asterism.h>
#include <stdio.h>
typedef int Anything;
extern asterism_database* database;
extern asterism_error error;
extern asterism_image photo, frame;
extern const uint8_t* pixels;
extern int width, height, stride;
""",
}
COMPILERS = {
    "cpp": [*shlex.split(os.environ.get("CXX", "c++")), "-xc++", "-std=c++17"],
    "c": [*shlex.split(os.environ.get("CC", "cc")), "-xc", "-std=c99", "-pedantic-errors"],
}
DEFINITION = re.compile(r"^(?!(?:for|if|while|switch)\b)\w[\w:<>*& ]* \w+\(.*\) \{$", re.MULTILINE)
INCLUDE = re.compile(r"^#include .*$", re.MULTILINE)


def blocks(language):
    """Each block, after a directive that makes errors name its page and line."""
    fence = {"cpp": r"(?:cpp|c\+\+)", "c": "c"}[language]
    for page in PAGES:
        text = page.read_text(encoding="utf-8")
        for block in re.finditer(rf"^```{fence}\n(.*?)^```", text, re.MULTILINE | re.DOTALL):
            line = text.count("\n", 0, block.start(1)) + 1
            yield f'#line {line} "{page.name}"\n{block[1]}'


def sources(language):
    """Whole programs alone, and all the rest together, which is quicker."""
    includes, parts = [], []
    for number, block in enumerate(blocks(language)):
        if re.search(r"\bint main\(", block):
            yield block
            continue
        includes += INCLUDE.findall(block)
        part = INCLUDE.sub("", block)
        if not DEFINITION.search(part):
            part = f"Anything block_{number}(void) {{\n{part}return 0;\n}}\n"
        parts.append(f"namespace scope_{number} {{\n{part}}}\n" if language == "cpp" else part)
    yield "\n".join([AMBIENT[language], *includes, *parts])


class CodeInTheDocs(unittest.TestCase):
    def check(self, language):
        self.assertTrue(list(blocks(language)))
        command = [*COMPILERS[language], "-fsyntax-only", f"-I{PUBLIC}", f"-I{PUBLIC / 'asterism'}", "-"]
        for source in sources(language):
            done = subprocess.run(command, input=source, capture_output=True, encoding="utf-8", check=False)
            self.assertEqual(done.returncode, 0, done.stderr)

    def test_cpp_compiles(self):
        self.check("cpp")

    def test_c_compiles(self):
        self.check("c")
