"""Makes the sample photos from those that come with scikit-image. Needs NumPy, Pillow and scikit-image."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageChops, ImageFilter, ImageOps
from skimage import data, transform

HERE = Path(__file__).parent
DESK = (2400, 1900)
PHOTO = (1200, 800)
OBJECTS = {"astronaut": data.astronaut, "cat": data.chelsea, "coffee": data.coffee, "rocket": data.rocket}
# From the bottom of the pile: the picture, its centre, its width, and degrees counter-clockwise.
PRINTS = [
    (data.rocket, (1660, 520), 900, -12),
    (data.chelsea, (590, 500), 640, 155),
    (data.astronaut, (730, 1250), 680, 14),
    (data.coffee, (1560, 1180), 740, -24),
    (data.camera, (1130, 770), 520, 32),
    (data.chelsea, (1330, 1630), 480, 9),
]


def smooth_noise(random: np.random.Generator, cells: tuple[int, int]) -> np.ndarray:
    coarse = Image.fromarray(random.standard_normal(cells[::-1]).astype(np.float32))
    return np.asarray(coarse.resize(DESK, Image.Resampling.BICUBIC))


def wood(random: np.random.Generator) -> Image.Image:
    y = np.arange(DESK[1])[:, None]
    plank = y // 330
    rings = np.sin(y / 7 + 5 * smooth_noise(random, (5, 14)) + 11 * plank) ** 8
    shade = 1 - 0.13 * rings + 0.05 * smooth_noise(random, (30, 700)) + 0.07 * np.sin(2.3 * plank)
    shade *= np.where(y % 330 < 5, 0.45, 1)
    return Image.fromarray((shade[..., None] * (150, 108, 72)).clip(0, 255).astype(np.uint8))


def lay_print(desk: Image.Image, picture: np.ndarray, centre: tuple[int, int], width: int, turn: int) -> None:
    image = ImageOps.contain(Image.fromarray(picture).convert("RGBA"), (width, width))
    card = ImageOps.expand(image, 18, (242, 238, 228, 255))
    layer = Image.new("RGBA", DESK)
    layer.paste(card, (centre[0] - card.width // 2, centre[1] - card.height // 2))
    layer = layer.rotate(turn, Image.Resampling.BICUBIC, center=centre)
    shadow = ImageChops.offset(layer.getchannel("A"), 7, 10).filter(ImageFilter.GaussianBlur(9))
    desk.paste((25, 15, 10), mask=shadow.point(lambda value: value * 0.6))
    desk.paste(layer, mask=layer)


def photograph(desk: Image.Image, random: np.random.Generator) -> Image.Image:
    """From a slant, under a warm lamp to one side, with a sensor's noise."""
    width, height = 2 * PHOTO[0], 2 * PHOTO[1]
    corners = np.array([(0, 0), (width, 0), (width, height), (0, height)])
    seen = np.array([(5, 5), (2395, 40), (2050, 1895), (290, 1870)])
    matrix = transform.estimate_transform("projective", corners, seen).params
    terms = (matrix / matrix[2, 2]).ravel()[:8].tolist()
    view = desk.transform((width, height), Image.Transform.PERSPECTIVE, terms, Image.Resampling.BICUBIC).reduce(2)
    y, x = np.mgrid[: PHOTO[1], : PHOTO[0]]
    light = 1.08 - 0.4 * ((x - 420) ** 2 + (y - 380) ** 2) / 850**2
    pixels = np.asarray(view) * light[..., None] * (1, 0.97, 0.9) + 8 + random.normal(0, 2, (*light.shape, 3))
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def main() -> None:
    (HERE / "objects").mkdir(exist_ok=True)
    for name, picture in OBJECTS.items():
        Image.fromarray(picture()).save(HERE / "objects" / f"{name}.jpg", quality=82, optimize=True)
    random = np.random.default_rng(1)
    desk = wood(random)
    for picture, centre, width, turn in PRINTS:
        lay_print(desk, picture(), centre, width, turn)
    photograph(desk, random).save(HERE / "desk.jpg", quality=82, optimize=True)


if __name__ == "__main__":
    main()
