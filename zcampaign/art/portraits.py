"""A member's portrait: the part of their photo that shows, or else a stencil of plain filled shapes."""

from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from hashlib import sha256
from importlib.resources import files
from math import cos, radians, sin
from typing import NamedTuple, TypeVar

import msgspec
from msgspec import Struct, field

from zcampaign.art import colours

WIDTH, HEIGHT = 100, 120
GROUND = 0.5  # the tone that is the gang's own colour; 0 is ink and 1 is white
MOST_ZOOM = 400

Point = tuple[float, float]
Curve = tuple[Point, Point, Point]  # a cubic Bézier's two control points, and its end
Matrix = tuple[float, float, float, float, float, float]  # an affine one, in the order of Qt and PDF
Rgb = tuple[float, float, float]  # each from 0 to 1
T = TypeVar("T")

_TONES = {"ink": 0.0, "dark": 0.17, "shade": 0.33, "ground": GROUND, "glow": 0.62, "light": 0.82}
_COMPLEXIONS = (0.88, 0.8, 0.7, 0.57)  # what "light" becomes on a face
_INK = colours.rgb(colours.INK)
_CHILD, _ELDER = "under-16", "over-40"
_GENDERS, _AGES = {"male", "female"}, {_CHILD, "16-40", _ELDER}
_NECK = 78  # the height about which a head is tilted
_ARC = 0.5523  # how far along its tangent a quarter circle's control point lies


class Stencil(Struct, frozen=True):
    """All that a drawing depends on. The traits are ids in the rules pack, and a club's own are drawn plainly."""

    age: str
    gender: str
    background: str
    seed: int


class Frame(NamedTuple):
    """Which part of a photo shows, in per cent. At `down` 0 its top edge shows, so that a tall one keeps its head."""

    across: int = 50
    down: int = 0
    zoom: int = 100

    def crop(self, width: float, height: float, aspect: float) -> tuple[float, float, float, float]:
        """Left, top, width and height in a photo of this size, for a window `aspect` times as wide as it is high."""
        wide = min(width, height * aspect) * 100 / self.zoom
        high = wide / aspect
        return (width - wide) * self.across / 100, (height - high) * self.down / 100, wide, high


class Portrait(Struct, frozen=True):
    stencil: Stencil
    colour: str  # the gang's, as "#rrggbb"; grey for the fallen
    photo: str | None = None  # its hash
    frame: Frame = Frame()
    fallen: bool = False  # their photo is grey too


class Shape(NamedTuple):
    """A closed outline to fill."""

    tone: float
    start: Point
    curves: tuple[Curve, ...]


class Layer(NamedTuple):
    """A drawing that many stencils share, and how this one places and shades it."""

    drawing: str
    matrix: Matrix
    tones: dict[str, float]


class _Part(Struct, frozen=True):
    front: str = ""
    back: str = ""
    wearers: frozenset[str] = field(default=frozenset(), name="for")
    background: str = ""
    covers: bool = False  # of a hat: no hair shows behind it. Of hair: none of it shows under a hat


class _Pose(NamedTuple):
    """Scaled and tilted about the neck, and then moved."""

    wide: float = 1
    high: float = 1
    tilt: float = 0
    down: float = 0

    def matrix(self) -> Matrix:
        along, across = cos(radians(self.tilt)), sin(radians(self.tilt))
        xx, xy, yx, yy = self.wide * along, self.wide * across, -self.high * across, self.high * along
        return xx, xy, yx, yy, WIDTH / 2 - _NECK * yx, _NECK + self.down - _NECK * yy


def mix(tone: float, ground: Rgb) -> Rgb:
    """The colour of a tone, on a ground of the gang's colour or of grey."""
    end, share = (_INK, 1 - tone / GROUND) if tone < GROUND else ((1.0, 1.0, 1.0), tone / GROUND - 1)
    red, green, blue = (own + (other - own) * share for own, other in zip(ground, end, strict=True))
    return red, green, blue


def unlike(stencil: Stencil, others: Collection[Stencil]) -> Stencil:
    """With the first seed, from its own on, that gives a hat or hair that none of the others has, if there is one."""
    worn = {_headgear(other)[-1] for other in others}
    tries = (msgspec.structs.replace(stencil, seed=stencil.seed + step) for step in range(12))
    return next((each for each in tries if _headgear(each)[-1] not in worn), stencil)


@lru_cache(maxsize=128)
def shapes(stencil: Stencil) -> tuple[Shape, ...]:
    """From back to front, over the ground, in WIDTH by HEIGHT with y down. Clip them: some overhang."""
    return tuple(shape for layer in layers(stencil) for shape in _posed(layer))


def layers(stencil: Stencil) -> list[Layer]:
    """The same picture as `shapes`, for a painter that keeps each drawing's `outlines` and can place them itself."""

    def part(kind: str) -> _Part:
        return _pick(stencil, kind, _suitable(stencil, kind, stencil.background) or _suitable(stencil, kind))

    side, tilt = _pick(stencil, "side", [1, -1]), _pick(stencil, "tilt", [-5, -3, 0, 2, 4])
    build = _pick(stencil, "build", [0.86, 0.92, 1] if stencil.gender == "female" else [0.94, 1.02, 1.12])
    if stencil.age == _CHILD:
        body, head = _Pose(side * build * 0.74, 0.8, down=13), _Pose(side * 0.95, 0.88, tilt, down=15)
    else:
        body, head = _Pose(side * build, down=4), _Pose(side * (0.6 + build * 0.46), 1.04, tilt, down=5)
    hair, top = _headgear(stencil)
    tones = _TONES | {"hair": 0.24 if stencil.age == _ELDER and top is hair else 0}
    light = _pick(stencil, "complexion", list(_COMPLEXIONS))
    skin = tones | {"light": light, "shade": light * 0.48}
    clothes = part("clothes")
    parts = (
        (part("backdrop").front, _Pose(side), tones),
        (clothes.back, body, tones),
        (hair.back if top is hair or not (top.covers or hair.covers) else "", head, tones),
        ("" if top is hair else top.back, head, tones),
        (part("body").front, body, skin),
        (clothes.front, body, tones),
        (part("face").front, head, skin),
        (part("eyes").front, head, skin),
        (part("mouth").front, head, skin),
        (_wrinkles(stencil), head, skin),
        (part("extra").front, head, skin),
        (top.front, head, tones),
    )
    return [Layer(drawing, pose.matrix(), palette) for drawing, pose, palette in parts]


def _wrinkles(stencil: Stencil) -> str:
    return _parts()["wrinkles"][0].front if stencil.age == _ELDER else ""


@lru_cache(maxsize=1024)
def _headgear(stencil: Stencil) -> tuple[_Part, _Part]:
    """The hair, and what is on top: a hat, or the hair again."""
    hair = _pick(stencil, "hair", _suitable(stencil, "hair"))
    worn = _pick(stencil, "wears", ["hair", "hair", "hair", "hat", "trade", "trade"])
    hats = _suitable(stencil, "hat", stencil.background if worn == "trade" else "")
    return hair, _pick(stencil, "hat", hats) if hats and worn != "hair" else hair


def _pick(stencil: Stencil, what: str, among: list[T]) -> T:
    """Each choice has its own dice, so that a change of trade leaves the face alone."""
    return among[int.from_bytes(sha256(f"{what} {stencil.seed}".encode()).digest()[:4]) % len(among)]


def _suitable(stencil: Stencil, kind: str, background: str = "") -> list[_Part]:
    return _parts_for(stencil.gender, stencil.age, kind, background)


@cache
def _parts_for(gender: str, age: str, kind: str, background: str) -> list[_Part]:
    def suits(part: _Part, trait: str, known: set[str]) -> bool:
        return trait in part.wearers or trait not in known or not part.wearers & known

    return [
        part
        for part in _parts()[kind]
        if part.background == background and suits(part, gender, _GENDERS) and suits(part, age, _AGES)
    ]


@cache
def _parts() -> dict[str, list[_Part]]:
    return msgspec.toml.decode((files("zcampaign_data") / "stencils.toml").read_bytes(), type=dict[str, list[_Part]])


def _posed(layer: Layer) -> Iterator[Shape]:
    xx, xy, yx, yy, left, top = layer.matrix
    for tone, outline in outlines(layer.drawing):
        start, *rest = [(left + x * xx + y * yx, top + x * xy + y * yy) for x, y in outline]
        yield Shape(layer.tones[tone], start, tuple(zip(rest[::3], rest[1::3], rest[2::3], strict=True)))


@cache
def outlines(drawing: str) -> list[tuple[str, list[Point]]]:
    """Each line's tone, with a start and then three points for each curve."""
    lines = []
    for line in drawing.splitlines():
        tone, *path = line.split()
        symmetry = path.pop(0) if path[0] in ("whole", "pair") else ""
        points = _points(path)
        mirrored = [(-x, y) for x, y in points]
        lines.append((tone, points + mirrored[-2::-1] if symmetry == "whole" else points))
        if symmetry == "pair":
            lines.append((tone, mirrored))
    return lines


def _points(path: list[str]) -> list[Point]:
    steps = iter(path)

    def point() -> Point:
        return float(next(steps)), float(next(steps))

    points: list[Point] = []
    for step in steps:
        if step == "O":
            return _ellipse(point(), point())
        if step == "M":
            points.append(point())
        elif step == "L":
            points += [points[-1], end := point(), end]
        elif step == "Q":
            (x, y), end = point(), point()
            points += [*(((near + 2 * x) / 3, (far + 2 * y) / 3) for near, far in (points[-1], end)), end]
        else:
            points += [point(), point(), point()]
    return points


def _ellipse(centre: Point, radii: Point) -> list[Point]:
    unit: list[Point] = [(1, 0)]
    for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        unit += [(x - y * _ARC, y + x * _ARC), (x * _ARC - y, y * _ARC + x), (-y, x)]
    return [(centre[0] + x * radii[0], centre[1] + y * radii[1]) for x, y in unit]
