#!/usr/bin/env python3
"""Builds probe.cpp for other platforms and runs it there.

Each must write the very databases that this machine writes, and must answer from this machine's databases
with the very bits that this machine answers with. Work is kept in build-platforms/.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
WORK = ROOT / "build-platforms"
BOARD = ["qemu-system-arm", "-M", "mps2-an500", "-nographic", "-monitor", "none", "-semihosting", "-kernel"]
# What runs a program, and the Debian packages that a platform needs.
PLATFORMS = {
    "aarch64": (["qemu-aarch64"], "g++-aarch64-linux-gnu qemu-user"),
    "armv7": (["qemu-arm"], "g++-arm-linux-gnueabihf qemu-user"),
    "s390x": (["qemu-s390x"], "g++-s390x-linux-gnu qemu-user"),
    "windows": (["wine"], "g++-mingw-w64-x86-64-posix wine wine64"),
    "wasm": (["node"], "emscripten"),
    "cortex-m7": (BOARD, "gcc-arm-none-eabi libnewlib-arm-none-eabi libstdc++-arm-none-eabi-newlib qemu-system-arm"),
}
# Big-endian, with no vectors and with fused multiply-add: the least like the usual machine.
QUICK = ["s390x"]
ENVIRONMENT = {
    **os.environ,
    "LC_ALL": "C.UTF-8",
    "WINEPREFIX": str(WORK / "wine"),
    "WINEDEBUG": "-all",
    "NODE_PATH": os.environ.get("NODE_PATH", "/usr/share/nodejs:/usr/lib/nodejs"),
}


def require(condition, complaint):
    if not condition:
        raise RuntimeError(complaint)


def run(*command, folder=ROOT):
    done = subprocess.run(
        command,
        cwd=folder,
        env=ENVIRONMENT,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=1800,
        check=False,
    )
    require(
        done.returncode == 0,
        f"{' '.join(map(str, command))}: exit {done.returncode}\n{done.stdout[-4000:]}{done.stderr}",
    )
    return done.stdout


def build(name):
    """In one translation unit, which takes a third of the time."""
    folder = WORK / name
    if not (folder / "build.ninja").exists():
        shutil.rmtree(folder, ignore_errors=True)
        options = ["-Dio=false"] if name != "windows" else []
        if name != "native":
            options += ["--cross-file", HERE / "cross" / f"{name}.ini"]
        run("meson", "setup", folder, "--unity=on", "-Dunity_size=1000", "--werror", *options)
    run("meson", "compile", "-C", folder, "probe")
    return folder / "tests" / ("probe" + {"windows": ".exe", "wasm": ".js"}.get(name, ""))


def fresh_folder(name):
    folder = WORK / "runs" / name
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def run_probe(name, command, given):
    """What it prints, and the databases that it writes."""
    folder = fresh_folder(name)
    for number, data in enumerate(given):
        (folder / f"given_{number}.db").write_bytes(data)
    printed = run(*command, folder=folder)
    (folder / "printed.txt").write_text(printed)
    return printed, [path.read_bytes() for path in sorted(folder.glob("own_*.db"))]


def reference(probe):
    _, databases = run_probe("native", [probe], [])
    printed, _ = run_probe("native", [probe], databases)
    require(printed.count(", given\n") == len(databases) == 4, "the probe did not use four given databases")
    require(printed.count("found object") >= 8, "the probe does not find its objects on this machine")
    return printed, databases


def check_vectors(name):
    """The blur kernel must be made of vector multiplications."""
    dump, pattern = {
        "aarch64": ("aarch64-linux-gnu-objdump", r"mul\w*\s+v\d+\.[48][sh]"),
        "armv7": ("arm-linux-gnueabihf-objdump", r"vmul\w*\.[iu]\d+\s+q\d+"),
    }[name]
    code = run(dump, "-d", WORK / name / "lib" / "libasterism.a")
    blurring = re.findall(r"^\w+ <\S*weigh_rows\S*>:\n(?:.+\n)+", code, re.MULTILINE)
    require(re.search(pattern, "".join(blurring)), "the blur kernel does not use NEON")


def check_windows_paths():
    run("ninja", "-C", WORK / "windows", "examples/asterism.exe")
    tool, folder = ["wine", WORK / "windows" / "examples" / "asterism.exe"], fresh_folder("windows-paths")
    (folder / "фото").mkdir()
    shutil.copy(ROOT / "examples/samples/objects/cat.jpg", folder / "фото" / "猫 é.jpg")
    shutil.copy(ROOT / "examples/samples/desk.jpg", folder / "γραφείο.jpg")
    run(*tool, "enroll", "基地.db", "фото", folder=folder)
    run(*tool, "enroll", "基地.db", "фото", folder=folder)
    require(
        "猫 é" in run(*tool, "query", "基地.db", "γραφείο.jpg", "--draw", "结果", folder=folder),
        "the cat was not found",
    )
    require((folder / "基地.db").exists() and any((folder / "结果").glob("γραφείο.*")), "a file has the wrong name")


def check(name, expected):
    printed, databases = run_probe(name, [*PLATFORMS[name][0], build(name)], expected[1])
    require(printed == expected[0], f"its answers differ: compare the printed.txt files in {WORK / 'runs'}")
    require(databases == expected[1], f"its databases differ: compare them in {WORK / 'runs'}")
    if name in ("aarch64", "armv7"):
        check_vectors(name)
    if name == "windows":
        check_windows_paths()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("platforms", nargs="*", help=f"any of {', '.join(PLATFORMS)}; all by default")
    parser.add_argument("--quick", action="store_true", help=f"only {', '.join(QUICK)}")
    parser.add_argument("--packages", action="store_true", help="print the Debian packages needed, and stop")
    parser.add_argument("--build", type=Path, help="a native build folder to use, instead of making another")
    arguments = parser.parse_args()
    names = arguments.platforms or (QUICK if arguments.quick else list(PLATFORMS))
    if unknown := set(names) - set(PLATFORMS):
        parser.error(f"no such platform: {', '.join(unknown)}")
    if arguments.packages:
        print(*sorted({package for name in names for package in PLATFORMS[name][1].split()}))
        return 0

    if arguments.build:
        run("ninja", "-C", arguments.build.resolve(), "tests/probe")
    expected = reference(arguments.build.resolve() / "tests" / "probe" if arguments.build else build("native"))
    failures = 0
    for name in names:
        start = time.monotonic()
        try:
            check(name, expected)
            print(f"{name}: the same databases and answers ({time.monotonic() - start:.0f} s)", flush=True)
        except (RuntimeError, OSError, subprocess.TimeoutExpired) as error:
            failures += 1
            print(f"{name}: FAILED (it needs {PLATFORMS[name][1]})\n{error}", flush=True)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
