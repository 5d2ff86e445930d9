"""Small games, and comparisons of pictures, for the tests of reprinting, exports and the preview."""

from PIL import ExifTags, Image, ImageChops

from tests.support.pnp import write

TAG = "PrivateTag"


def make_game(folder, cards, layouts=None, deck=None, **more):
    write(folder / "cards.yaml", cards)
    for name, elements in (layouts or {}).items():
        write(folder / "layouts" / f"{name}.yaml", {"elements": elements})
    write(folder / "game.yaml", {"decks": [{"name": "main", "cards": "cards.yaml", **(deck or {})}], **more})
    return folder


def flat_picture(file, colour):
    file.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (600, 800), colour).save(file)
    return file.name


def tagged_picture(file, **saving):
    """A 1,200 px photo that says who took it, and where."""
    exif = Image.Exif()
    exif[ExifTags.Base.Artist] = TAG
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitude: (51.0, 30.0, 0.0), ExifTags.GPS.GPSMapDatum: TAG}
    file.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (1200, 1200), "red").save(file, exif=exif, comment=TAG, xmp=f"<x>{TAG}</x>".encode(), **saving)
    return file.name


def read_picture(source):
    with Image.open(source) as image:
        return image.copy()


def bounds_of(image, colour):
    """Left, top, right and bottom of the pixels that are close to a colour."""
    red, green, blue = ImageChops.difference(image, Image.new("RGB", image.size, colour)).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda value: 255 * (value < 40)).getbbox()


def contents(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}
