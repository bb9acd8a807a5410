"""Turning a picture file into the photo that a campaign keeps."""

from io import BytesIO
from pathlib import Path

from zcampaign import limits
from zcampaign.errors import Refusal
from zcampaign.reading import read_file

PHOTO_SIDE = 800


def shrink_photo(path: Path) -> bytes:
    """An upright JPEG, 800 px on its long side at most, with none of the camera's notes such as where it was taken."""
    from PIL import Image, ImageOps

    data = BytesIO(read_file(path, limits.PHOTO_BYTES))
    try:
        with Image.open(data, formats=("JPEG", "PNG", "WEBP", "BMP", "GIF", "TIFF")) as image:
            image.thumbnail((PHOTO_SIDE, PHOTO_SIDE))
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except (OSError, Image.DecompressionBombError, ValueError):
        raise Refusal(f"{path.name} is not a picture that can be used. Try a JPEG or PNG.") from None
    photo = Image.new("RGB", upright.size, "white")
    photo.paste(upright, mask=upright)
    photo.save(shrunk := BytesIO(), "JPEG", quality=85)
    return shrunk.getvalue()
