"""Pictures as cameras, paint programs and broken downloads leave them."""
import io
import random

from PIL import Image

ORIENTATION = 0x0112


def noise(size, mode="RGB"):
    pixels = random.Random(1).randbytes(size[0] * size[1] * 3)
    return Image.frombytes("RGB", size, pixels).convert(mode)


def encode(picture, kind, **options):
    stream = io.BytesIO()
    picture.save(stream, kind, **options)
    return stream.getvalue()


def save_turned(path, size, orientation=6):
    """A JPEG stored at `size`, blue with a red top left corner, and with an EXIF orientation."""
    picture = Image.new("RGB", size, "blue")
    picture.paste("red", (0, 0, 16, 16))
    exif = Image.Exif()
    exif[ORIENTATION] = orientation
    picture.save(path, exif=exif)
    return path
