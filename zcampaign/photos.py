"""Turning a picture file into the photo that a campaign keeps."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from math import ceil
from pathlib import Path

from PIL import ExifTags, Image, ImageMath, ImageOps

from zcampaign import limits
from zcampaign.errors import Refusal
from zcampaign.reading import read_file

PHOTO_SIDE = 800

_FORMATS = ("JPEG", "PNG", "WEBP", "BMP", "GIF", "TIFF")
_JPEG_START = b"\xff\xd8\xff"
_STRIP_ROWS = 32  # of the reduced picture
_TIFF_UNSIGNED = (1,)


def shrink_photo(path: Path) -> bytes:
    return shrink_picture(read_file(path, limits.JPEG_BYTES if _is_jpeg(path) else limits.PHOTO_BYTES), path.name)


def shrink_picture(data: bytes, name: str) -> bytes:
    """An upright JPEG, 800 px on its long side at most, without the camera's metadata, such as where it was taken."""
    try:
        with _opened(BytesIO(data)) as image:
            _prepare_decoding(name, image)
            photo = _reduced(image)
            photo.getexif()[ExifTags.Base.Orientation] = image.getexif().get(ExifTags.Base.Orientation, 1)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise Refusal(
            f"{name} has more than {_megapixels(limits.JPEG_PIXELS)}, the limit for any photo. Make it smaller."
        ) from None
    except (OSError, ValueError, SyntaxError):  # the last is Pillow's word for a damaged file
        raise Refusal(f"{name} is not a picture that can be used. Try a JPEG or PNG.") from None
    photo.thumbnail((PHOTO_SIDE, PHOTO_SIDE))
    ImageOps.exif_transpose(photo).save(shrunk := BytesIO(), "JPEG", quality=85)
    return shrunk.getvalue()


def _is_jpeg(path: Path) -> bool:
    with suppress(OSError):  # `read_file` meets the same fault, and explains it
        if path.is_file():
            with path.open("rb") as file:
                return file.read(len(_JPEG_START)) == _JPEG_START
    return False


@contextmanager
def _opened(data: BytesIO) -> Iterator[Image.Image]:
    """With our limit on pixels in place of Pillow's usual one, which is lower than what phones take."""
    usual, Image.MAX_IMAGE_PIXELS = Image.MAX_IMAGE_PIXELS, limits.JPEG_PIXELS
    try:
        with (
            warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning),
            Image.open(data, formats=_FORMATS) as image,
        ):
            yield image
    finally:
        Image.MAX_IMAGE_PIXELS = usual


def _prepare_decoding(name: str, image: Image.Image) -> None:
    """Has a JPEG decoded at a fraction of its size. Any other picture is held whole, and so has a lower limit."""
    (width, height), kind = image.size, image.format
    if max(width, height) > limits.PHOTO_LENGTH:
        raise Refusal(f"{name} is {width:,} × {height:,} pixels, and the limit for a side is {limits.PHOTO_LENGTH:,}.")
    share = PHOTO_SIDE / max(width, height)
    scaled = image.draft(None, (ceil(width * share), ceil(height * share)))
    if image.info.get("progressive"):
        kind = "progressive JPEG"  # its decoder keeps every pixel until the last pass, whatever the scale
    elif scaled:
        return
    most = limits.WEBP_PIXELS if kind == "WEBP" else limits.PHOTO_PIXELS
    if width * height > most:
        raise Refusal(
            f"{name} is {width:,} × {height:,} pixels, and the limit for a {kind} is {_megapixels(most)}. "
            f"Make it smaller, or save it as an ordinary JPEG, which can have {_megapixels(limits.JPEG_PIXELS)}."
        )


def _megapixels(pixels: int) -> str:
    return f"{pixels // 1_000_000} megapixels"


def _reduced(image: Image.Image) -> Image.Image:
    """In RGB on white, at no less than the size to be kept. Strip by strip, since each conversion makes a copy."""
    image.load()  # a TIFF is turned upright here, which can change its size
    factor = max(1, max(image.size) // (2 * PHOTO_SIDE))
    white = _white_level(image)
    photo = Image.new("RGB", (ceil(image.width / factor), ceil(image.height / factor)), "white")
    for top in range(0, image.height, _STRIP_ROWS * factor):
        strip = image.crop((0, top, image.width, min(image.height, top + _STRIP_ROWS * factor)))
        if white:
            strip = _eight_bit(strip, white)
        strip = strip.convert("RGBA").reduce(factor)
        photo.paste(strip, (0, top // factor), mask=strip)
    return photo


def _white_level(image: Image.Image) -> float | None:
    """For grey of more than 8 bits, which Pillow would clip at 255 instead of scaling. It scales deep colour itself."""
    tags = getattr(image, "tag_v2", {})
    if image.mode.startswith("I;16"):
        return float(2 ** tags.get(ExifTags.Base.BitsPerSample, (16,))[0] - 1)
    if image.mode not in ("I", "F"):
        return None
    # 32-bit grey has no agreed white, so it is the lowest of the usual ones that fits.
    darkest, lightest = image.getextrema()
    assert isinstance(darkest, int | float) and isinstance(lightest, int | float)
    if image.mode == "I" and darkest < 0 and tags.get(ExifTags.Base.SampleFormat, _TIFF_UNSIGNED) == _TIFF_UNSIGNED:
        return 2.0**32
    if image.mode == "F" and lightest < 4:  # highlights may go past 1
        return 1.0
    return next((white for white in (255.0, 65_535.0, 2.0**31) if lightest <= white), lightest)


def _eight_bit(strip: Image.Image, white: float) -> Image.Image:
    grey = strip.convert("F")
    if white == 2**32:  # Pillow reads the upper half of unsigned values as negative
        grey = ImageMath.lambda_eval(lambda given: given["grey"] + (given["grey"] < 0) * white, grey=grey)
    grey = grey.point(lambda level: level * (255 / white) + 0.5)
    grey.info.clear()  # a transparent level would now be another grey
    return grey.convert("L")
