#!/usr/bin/env python3
"""Takes the library into a project outside the checkout in each documented way, and runs that project.

The Meson ways use what is committed, as a user's clone or archive would.
"""

import argparse
import functools
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BARE = ["-std=c++17", "-Wall", "-Wextra", "-Werror", "-fno-exceptions", "-fno-rtti"]
C99 = ["cc", "-std=c99", "-pedantic-errors", "-Wall", "-Wextra", "-Werror"]
STB = ["-DHOST_HAS_STB", "-isystem", str(ROOT / "third_party" / "stb")]
CORTEX_M7 = ["arm-none-eabi-g++", "-mcpu=cortex-m7", "-mthumb", "-mfloat-abi=hard", "-mfpu=fpv5-d16", "-Wno-psabi"]
# Only the build is on trial here, so it may as well be a short one.
HURRIED = ["--unity=on", "-Dunity_size=1000", "-Doptimization=0"]


def require(condition, complaint):
    if not condition:
        raise RuntimeError(complaint)


def run(*command, folder=".", **environment):
    done = subprocess.run(
        command, cwd=folder, env={**os.environ, **environment}, capture_output=True, text=True, check=False
    )
    require(
        done.returncode == 0,
        f"{' '.join(map(str, command))}: exit {done.returncode}\n{done.stdout[-4000:]}{done.stderr}",
    )
    return done.stdout


def recognises(program, **environment):
    printed = run(Path(program).resolve(), **environment)
    require(printed == "part at 60,40\n", f"{program} printed {printed!r}")


def new_project(name, **files):
    folder = Path(name).resolve()
    folder.mkdir()
    for source in ("host.cpp", "host.c", "pattern.h"):
        shutil.copy(HERE / source, folder)
    for file, text in files.items():
        (folder / {"meson": "meson.build", "cmake": "CMakeLists.txt"}[file]).write_text(text)
    return folder


def exports_only_its_own(*nm_arguments):
    """Weak symbols are the standard library's templates, which every C++ object file has."""
    names = re.findall(r"^\w+ [TDBR] (.+)", run("nm", "-C", "--defined-only", *nm_arguments), re.MULTILINE)
    foreign = [name for name in names if not re.match(r"(\w+ for )?asterism(::|_)", name)]
    require(names and not foreign, f"it exports {foreign}")


def size_within(what, path, limit):
    size = sum(map(int, run("size", path).splitlines()[1].split()[:2]))  # Code, tables and data.
    print(f"  {what}: {size} bytes")
    require(size <= limit, f"{what} is over {limit} bytes")


@functools.cache
def amalgamated():
    run("meson", "setup", "generator", ROOT, "-Dtests=disabled", "-Dexamples=disabled")
    run("meson", "compile", "-C", "generator", "amalgamation")
    return shutil.copytree("generator/amalgamation", Path("vendored/asterism").resolve())


def amalgamation(compiler):
    project = new_project(f"amalgamation-{compiler}")
    shutil.copytree(amalgamated(), project, dirs_exist_ok=True)
    run(compiler, *BARE, "-O2", "-c", "asterism.cpp", "asterism_io.cpp", folder=project)
    size_within(f"asterism.o from {compiler} -O2", project / "asterism.o", 800_000)
    exports_only_its_own(project / "asterism.o", project / "asterism_io.o")
    if os.uname().machine == "x86_64":
        code = run("objdump", "-d", project / "asterism.o")
        require("%ymm" in code and "%zmm" in code, "the wide kernels are missing")
        require(not re.search(r"\svfn?m(add|sub)", code), "multiplications and additions are fused")
    run(*C99, "-DHOST_AMALGAMATED", "-c", "host.c", folder=project)
    run(compiler, "host.o", "asterism.o", "-o", "in_c", folder=project)
    recognises(project / "in_c")
    run(
        compiler,
        "-std=c++17",
        f"-I{amalgamated().parent}",
        *STB,
        "host.cpp",
        "asterism.o",
        "asterism_io.o",
        "-pthread",
        "-o",
        "in_cpp",
        folder=project,
    )
    recognises(project / "in_cpp")
    run(
        compiler,
        *BARE,
        f"-I{amalgamated().parent}",
        HERE / "starved.cpp",
        "asterism.o",
        "-o",
        "starved",
        folder=project,
    )
    for arguments, expected in (([], -signal.SIGABRT), (["handler"], 42)):
        status = subprocess.run([project / "starved", *arguments], capture_output=True, check=False).returncode
        require(status == expected, f"with no memory it ends with {status}, not {expected}")


def small():
    """The sizes in docs/vendoring.md."""
    library = amalgamated() / "asterism.cpp"
    flags = [*BARE, "-Os", f"-I{amalgamated().parent}", "-DASTERISM_DEFAULT_METHOD_ONLY"]
    flags += ["-ffunction-sections", "-fdata-sections", "-Wl,--gc-sections"]
    run(*CORTEX_M7, *flags, "-c", library, "-o", "cortex.o")
    newlib = ["--specs=nano.specs", "--specs=nosys.specs", "-nostartfiles"]
    for entry in ("recognise_frame", "learn_and_recognise_frame"):
        run(*CORTEX_M7, *flags, HERE / "firmware.cpp", "cortex.o", *newlib, f"-Wl,--entry={entry}", "-o", entry)
        size_within(f"Cortex-M7 firmware for {entry}", entry, 300_000)
    host = ["-DHOST_AMALGAMATED", f"-I{amalgamated()}", HERE / "host.cpp"]
    run("g++", *flags, "-DASTERISM_NO_SIMD", *host, library, "-o", "small")
    recognises("small")
    size_within("a native program that enrols and queries, without vectors", "small", 300_000)


def subproject():
    project = new_project(
        "subproject",
        meson="project('host', 'cpp', default_options: ['cpp_std=c++20'])\n"
        "executable('host', 'host.cpp', dependencies: dependency('asterism'))\n",
    )
    (project / "subprojects").mkdir()
    (project / "subprojects" / "asterism.wrap").write_text(
        f"[wrap-git]\nurl = {ROOT.as_uri()}\nrevision = head\n\n[provide]\ndependency_names = asterism\n"
    )
    run("meson", "setup", "build", "--force-fallback-for=asterism", *HURRIED, folder=project)
    run("ninja", "-C", "build", folder=project)
    recognises(project / "build" / "host")
    commands = run("ninja", "-C", "build", "-t", "commands", folder=project).splitlines()
    require(not any(re.search("/(tests|examples)/", command) for command in commands), "it builds tests or examples")
    own = next(command for command in commands if "-o host.p/" in command and " -c " in command)
    require("c++20" in own and not re.search(r"-ffp-|-fno-|-DASTERISM|third_party", own), f"it forces flags: {own}")


@functools.cache
def installed():
    """Both kinds of library, from a `meson dist` archive."""
    run("git", "clone", ROOT, "clone")
    run("meson", "setup", "clone/build", "clone")
    run("meson", "dist", "-C", "clone/build", "--no-tests", "--formats", "gztar")
    shutil.unpack_archive(next(Path("clone/build/meson-dist").glob("*.tar.gz")), "archive")
    prefix = Path("prefix").resolve()
    options = [
        f"--prefix={prefix}",
        "--libdir=lib",
        "-Ddefault_library=both",
        "-Dtests=disabled",
        "-Dexamples=disabled",
    ]
    run("meson", "setup", "installer", next(Path("archive").iterdir()), *options, *HURRIED)
    run("meson", "install", "-C", "installer")
    return {"PKG_CONFIG_PATH": str(prefix / "lib" / "pkgconfig"), "LD_LIBRARY_PATH": str(prefix / "lib")}


def install():
    environment = installed()
    project, libraries = new_project("install"), Path(environment["LD_LIBRARY_PATH"])
    exports_only_its_own(libraries / "libasterism.a")
    exported = run("nm", "-D", "--defined-only", libraries / "libasterism.so").split()[2::3]
    require(all(re.match(r"asterism_|_Z(NK?|T[VIS]N)8asterism", name) for name in exported), "it exports other names")
    for linking in ([], ["--static"]):
        flags = shlex.split(run("pkg-config", "--cflags", "--libs", *linking, "asterism", **environment))
        run(*C99, "host.c", *flags, *linking, "-o", "in_c", folder=project)
        run("c++", "-std=c++17", *STB, "host.cpp", *flags, *linking, "-o", "in_cpp", folder=project)
        for program in ("in_c", "in_cpp"):
            recognises(project / program, **({} if linking else environment))


def cmake():
    project = new_project(
        "cmake",
        cmake="""cmake_minimum_required(VERSION 3.16)
project(host CXX)
set(CMAKE_CXX_STANDARD 17)

find_package(PkgConfig REQUIRED)
pkg_check_modules(asterism REQUIRED IMPORTED_TARGET asterism)
add_executable(found host.cpp)
target_link_libraries(found PkgConfig::asterism)

add_library(asterism asterism/asterism.cpp)
target_include_directories(asterism PUBLIC asterism)
add_executable(vendored host.cpp)
target_compile_definitions(vendored PRIVATE HOST_AMALGAMATED)
target_link_libraries(vendored asterism)
""",
    )
    shutil.copytree(amalgamated(), project / "asterism")
    run("cmake", "-B", "build", "-G", "Ninja", folder=project, **installed())
    run("cmake", "--build", "build", folder=project)
    recognises(project / "build" / "found", **installed())
    recognises(project / "build" / "vendored")


WAYS = {
    "amalgamation-g++": functools.partial(amalgamation, "g++"),
    "amalgamation-clang": functools.partial(amalgamation, "clang++"),
    "subproject": subproject,
    "install": install,
    "cmake": cmake,
    "small": small,
}
QUICK = ["amalgamation-g++", "subproject"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ways", nargs="*", help=f"any of {', '.join(WAYS)}; all by default")
    parser.add_argument("--quick", action="store_true", help=f"only {', '.join(QUICK)}")
    arguments = parser.parse_args()
    if unknown := set(arguments.ways) - set(WAYS):
        parser.error(f"no such way: {', '.join(unknown)}")
    failures = 0
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name in arguments.ways or (QUICK if arguments.quick else WAYS):
            start = time.monotonic()
            try:
                WAYS[name]()
                print(f"{name}: works ({time.monotonic() - start:.0f} s)", flush=True)
            except (RuntimeError, OSError) as error:
                failures += 1
                print(f"{name}: FAILED\n{error}", flush=True)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
