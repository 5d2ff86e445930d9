"""Write a deck of 60 cards into a folder, each with its own JPEG of 12 megapixels: python photographs.py DIR

With "grey" after the folder, they are black and white.
"""

import random
import sys
from pathlib import Path

from decks import painting
from PIL import Image, ImageChops

SIZE = (4000, 3000)


def main(folder: Path, is_grey: bool) -> None:
    rng = random.Random(3)
    grain = Image.frombytes("L", SIZE, rng.randbytes(SIZE[0] * SIZE[1])).convert("RGB")
    scene = ImageChops.blend(painting(rng).resize(SIZE, Image.BICUBIC), grain, 0.06)
    scene = scene.convert("L").convert("RGB") if is_grey else scene
    rows = ["name,art,text"]
    for index in range(60):
        ImageChops.offset(scene, 61 * index, 47 * index).save(folder / f"photograph{index}.jpg", quality=90)
        rows.append(f"Place {index},photograph{index}.jpg,Draw {index % 4 + 2} cards.")
    (folder / "photographs.csv").write_text("\n".join(rows))


if __name__ == "__main__":
    main(Path(sys.argv[1]), "grey" in sys.argv[2:])
