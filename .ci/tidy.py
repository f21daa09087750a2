"""tidy.py WORK SOURCE...: runs clang-tidy, and so clang's warnings, on the sources and all that they include."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

FOLDERS = ["lib/include", "lib", "tests", "examples/toy_car"]
FLAGS = ["-Wall", "-Wextra", "-isystem", "third_party", *(f"-I{folder}" for folder in FOLDERS)]
FLAGS += ['-DASTERISM_TESTS_FOLDER="tests/"']
# The analyser's default depth takes ten times as long.
FLAGS += ["-Xclang", "-analyzer-config", "-Xclang", "max-nodes=20000"]
# Most of the time goes into the standard headers, so these are each checked as one file.
JOINED = ["lib/", "examples/tool/", "tests/bench/"]


def units(work: Path, sources: list[str]) -> list[str]:
    work.mkdir(parents=True, exist_ok=True)
    joined = []
    for number, folder in enumerate(JOINED):
        # Only under this name does the analyser follow paths through included sources.
        unit = work / f"UnifiedSource{number}.cpp"
        unit.write_text("".join(f'#include "{Path(s).resolve()}"\n' for s in sources if s.startswith(folder)))
        joined.append(str(unit))
    return joined + [source for source in sources if not source.startswith(tuple(JOINED))]


def is_clean(unit: str) -> bool:
    standard = "-std=c99" if unit.endswith(".c") else "-std=c++17"
    command = ["clang-tidy", "--quiet", "--config-file=.clang-tidy", unit, "--", standard, *FLAGS]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode != 0:
        print(done.stdout + done.stderr, flush=True)
    return done.returncode == 0


def main() -> None:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(is_clean, units(Path(sys.argv[1]), sys.argv[2:])))
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
