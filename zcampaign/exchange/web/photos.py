"""Photos, made small enough to travel inside a page."""

from base64 import b64encode
from collections.abc import Callable, Iterator, Mapping
from io import BytesIO
from typing import NamedTuple

from PIL import Image

from zcampaign.art import portraits
from zcampaign.art.portraits import Frame
from zcampaign.errors import FileTrouble
from zcampaign.progress import Progress

# For all the photos together. They take a third more as text, which keeps a usual page under 5 MB.
_BUDGET = 2_700_000
_PORTRAIT_SIDE, _WHOLE_SIDE = 400, 800
_WHOLE_WEIGHT = 3  # a whole photo's share of the budget, in portraits
_STEPS = ((1.0, 72), (0.8, 64), (0.62, 58), (0.48, 52), (0.36, 48))  # a share of the side, and a quality


class Crop(NamedTuple):
    photo: str  # its hash
    frame: Frame | None  # None for the whole photo

    @property
    def weight(self) -> int:
        return 1 if self.frame else _WHOLE_WEIGHT


class Embedded(NamedTuple):
    id: str
    width: int
    height: int
    address: str  # a data URL


def embedded(ids: Mapping[Crop, str], fetch: Callable[[str], bytes], progress: Progress) -> Iterator[Embedded]:
    """The more there are, the smaller each is, down to a size that is still worth looking at."""
    left, weight = _BUDGET, sum(crop.weight for crop in ids)
    for done, (crop, id) in enumerate(ids.items()):
        progress(done / len(ids))
        picture = _cropped(fetch(crop.photo), crop.frame)
        size, jpeg = (
            picture.size,
            _within(picture, _PORTRAIT_SIDE if crop.frame else _WHOLE_SIDE, left * crop.weight / weight),
        )
        left, weight = left - len(jpeg), weight - crop.weight
        yield Embedded(id, *size, f"data:image/jpeg;base64,{b64encode(jpeg).decode()}")


def _cropped(jpeg: bytes, frame: Frame | None) -> Image.Image:
    """Only its pixels. What the frame hides is cut away, so that nobody can get it back from the page."""
    try:
        with Image.open(BytesIO(jpeg), formats=["JPEG"]) as opened:
            picture = opened.convert("RGB")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise FileTrouble("The campaign is damaged: one of its photos cannot be read.") from None
    picture.info.clear()
    if not frame:
        return picture
    left, top, width, height = frame.crop(*picture.size, portraits.WIDTH / portraits.HEIGHT)
    return picture.crop((int(left), int(top), int(left) + max(1, int(width)), int(top) + max(1, int(height))))


def _within(picture: Image.Image, side: int, most_bytes: float) -> bytes:
    """Bytes go roughly with area, so one try tells which steps are not worth another."""
    guess = 0.0  # of the bytes at the full side
    for share, quality in _STEPS:
        if guess * share**2 <= most_bytes or share == _STEPS[-1][0]:
            picture.thumbnail((side * share, side * share), Image.Resampling.HAMMING)
            picture.save(jpeg := BytesIO(), "JPEG", quality=quality, optimize=True)
            if jpeg.tell() <= most_bytes:
                break
            guess = jpeg.tell() / share**2
    return jpeg.getvalue()
