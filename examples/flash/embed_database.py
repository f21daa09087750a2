#!/usr/bin/env python3
"""Enrols photos with the small preset, and writes the database as a C++ array.

usage: embed_database.py TOOL OUTPUT.cpp PHOTO...
"""

import subprocess
import sys
import tempfile
from pathlib import Path


def main(tool: str, output: str, photos: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder) / "flash.db"
        subprocess.run([tool, "enroll", str(database), "--small", *photos], check=True)
        data = database.read_bytes()
    rows = (",".join(map(str, data[start : start + 32])) for start in range(0, len(data), 32))
    Path(output).write_text(
        "#include <cstddef>\n#include <cstdint>\n\n"
        "// Memory that is not aligned to 8 bytes would be copied to the heap.\n"
        "alignas(8) extern const std::uint8_t database_bytes[] = {\n" + ",\n".join(rows) + "};\n"
        "extern const std::size_t database_size = sizeof database_bytes;\n"
    )


if __name__ == "__main__":
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    main(sys.argv[1], sys.argv[2], sys.argv[3:])
