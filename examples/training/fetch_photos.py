"""Fetches the photos that the built-in tables are trained on, from Debian 12's packages.

All are CC0 or in the public domain. Needs apt-get, dpkg-deb and Pillow; installs nothing.
"""

import argparse
import bz2
import pickle
import subprocess
import tempfile
from pathlib import Path

from PIL import Image, ImageOps

PACKAGES = ["python3-skimage", "python3-scipy", "lomiri-wallpapers-16.04"]
SKIMAGE = "usr/lib/python3/dist-packages/skimage/data/"
SCIPY = "usr/lib/python3/dist-packages/scipy/misc/"
CREDITS = {
    SKIMAGE + "astronaut.png": "NASA, public domain",
    SKIMAGE + "brick.png": "CC0Textures, CC0",
    SKIMAGE + "camera.png": "Lav Varshney, CC0",
    SKIMAGE + "chelsea.png": "Stefan van der Walt, CC0",
    SKIMAGE + "coffee.png": "Rachel Michetti, CC0",
    SKIMAGE + "coins.png": "Brooklyn Museum, no known copyright restrictions",
    SKIMAGE + "grass.png": "linolafett, CC0",
    SKIMAGE + "gravel.png": "CC0Textures, CC0",
    SKIMAGE + "ihc.png": "Center for Microscopy and Molecular Imaging, no known copyright restrictions",
    SKIMAGE + "rocket.jpg": "SpaceX, public domain",
    SKIMAGE + "text.png": "Wikipedia's Corner.png, public domain",
    SCIPY + "ascent.dat": "public-domain-image.com, public domain",
    SCIPY + "face.dat": "public-domain-image.com, public domain",
    "usr/share/backgrounds/seeding_by_Clements_Engelhardt.jpg": "Clemens Engelhardt, CC0",
}


def read_photo(path: Path) -> Image.Image:
    if path.name == "face.dat":
        return Image.frombytes("RGB", (1024, 768), bz2.decompress(path.read_bytes()))
    if path.name == "ascent.dat":
        rows = pickle.loads(path.read_bytes())
        return Image.frombytes("L", (512, 512), bytes(value for row in rows for value in row))
    return Image.open(path).convert("RGB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the photos and CREDITS.txt go")
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(["apt-get", "download", *PACKAGES], cwd=scratch, check=True)
        for package in sorted(Path(scratch).glob("*.deb")):
            subprocess.run(["dpkg-deb", "-x", package, scratch], check=True)
        for name in CREDITS:
            photo, stem = read_photo(Path(scratch, name)), Path(name).stem
            photo.thumbnail((640, 640), Image.Resampling.LANCZOS)
            photo.save(folder / f"{stem}.png")
            # A mirror image has the same statistics and different features.
            ImageOps.mirror(photo).save(folder / f"{stem}_mirrored.png")
    lines = [f"{Path(name).stem}: {credit}\n" for name, credit in CREDITS.items()]
    (folder / "CREDITS.txt").write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
