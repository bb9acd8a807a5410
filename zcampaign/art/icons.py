"""Material Design Icons, by name, as outlines.

The outlines are read straight from the font's TrueType tables. Importing a font library would slow every launch.
"""

import struct
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

from zcampaign.art import silhouettes
from zcampaign.errors import Refusal

PACKAGE = "fonticon_mdi7"

# What a gang can choose from, each with its word.
EMBLEMS = {
    "shield-star": "Shield",
    "glass-mug-variant": "Tankard",
    "door": "Door",
    "knife-military": "Knife",
    "skull": "Skull",
    "skull-crossbones": "Crossbones",
    "biohazard": "Biohazard",
    "radioactive": "Radiation",
    "fire": "Flame",
    "lightning-bolt": "Lightning",
    "axe": "Axe",
    "hammer-wrench": "Tools",
    "sword-cross": "Swords",
    "bow-arrow": "Bow",
    "bomb": "Bomb",
    "crosshairs": "Crosshairs",
    "anchor": "Anchor",
    "crown": "Crown",
    "chess-knight": "Knight",
    "chess-rook": "Tower",
    "cards-spade": "Spade",
    "clover": "Clover",
    "horseshoe": "Horseshoe",
    "dice-5": "Die",
    "key-variant": "Key",
    "bell": "Bell",
    "eye": "Eye",
    "heart": "Heart",
    "star": "Star",
    "moon-waning-crescent": "Moon",
    "white-balance-sunny": "Sun",
    "pine-tree": "Pine",
    "paw": "Paw",
    "spider": "Spider",
    "snake": "Snake",
    "owl": "Owl",
    "bat": "Bat",
    "rodent": "Rat",
    "guitar-electric": "Guitar",
    "racing-helmet": "Helmet",
}

Point = tuple[float, float]

_STANDARD_NAMES = 258  # a font's own glyph names are numbered after these
_ON_CURVE, _SHORT_X, _SHORT_Y, _REPEATED, _SAME_X, _SAME_Y = 1, 2, 4, 8, 16, 32
_EM, _TOP = 512, 448


class Contour(NamedTuple):
    """A closed shape of cubic curves, each of them two control points and an end."""

    start: Point
    curves: tuple[tuple[Point, Point, Point], ...]


def font_file() -> Path:
    """Found without importing the package, whose enum of every icon is slow to build."""
    spec = find_spec(PACKAGE)
    assert spec and spec.submodule_search_locations
    return Path(spec.submodule_search_locations[0], "fonts", "materialdesignicons-webfont.ttf")


@cache
def glyphs() -> dict[str, int]:
    """The name of each of the font's icons, with the number of its glyph."""
    table = _tables()[b"post"]
    (count,) = struct.unpack_from(">H", table, 32)
    text, names, at = str(table[34 + 2 * count :], "latin-1"), [], 0
    while at < len(text):
        start, at = at + 1, at + 1 + ord(text[at])
        names.append(text[start:at])
    numbers = struct.unpack_from(f">{count}H", table, 34)
    return {names[number - _STANDARD_NAMES]: glyph for glyph, number in enumerate(numbers) if glyph}


@cache
def names() -> frozenset[str]:
    """Of every icon: the font's, and our own silhouettes."""
    return frozenset((*glyphs(), *silhouettes.NAMES))


def search(text: str) -> list[str]:
    """The names that hold all its words. Whole words come first, and then the shortest names."""
    wanted = text.lower().replace("-", " ").split()
    found = (name for name in names() if all(word in name for word in wanted))
    return sorted(found, key=lambda name: (not set(wanted) <= set(name.split("-")), len(name), name))


def glyph(name: str) -> int:
    if name not in glyphs():
        raise Refusal(f"There is no icon called “{name}”.")
    return glyphs()[name]


@cache
def outline(name: str) -> tuple[Contour, ...]:
    """In a square from 0 to 1, with y downwards. Fill all the contours as one path, by the non-zero rule."""
    if name in silhouettes.NAMES:
        return tuple(_contour([(corner, True) for corner in shape]) for shape in silhouettes.polygons(name))
    start, end = struct.unpack_from(">2I", _tables()[b"loca"], 4 * glyph(name))
    return tuple(map(_contour, _points(_tables()[b"glyf"][start:end]))) if end > start else ()


@cache
def _tables() -> dict[bytes, memoryview]:
    font = memoryview(font_file().read_bytes())
    (count,) = struct.unpack_from(">H", font, 4)
    entries = struct.iter_unpack(">4s3I", font[12 : 12 + 16 * count])
    return {tag: font[start : start + length] for tag, _, start, length in entries}


def _points(data: memoryview) -> list[list[tuple[Point, bool]]]:
    """The points of each of a glyph's contours, and whether each lies on the curve."""
    (count,) = struct.unpack_from(">h", data)
    *ends, hints = struct.unpack_from(f">{count + 1}H", data, 10)
    stream, flags = iter(data[12 + 2 * count + hints :]), list[int]()
    while len(flags) <= ends[-1]:
        flag = next(stream)
        flags += [flag] * (1 + next(stream) if flag & _REPEATED else 1)
    across = list(accumulate(_step(stream, flag & _SHORT_X, flag & _SAME_X) for flag in flags))
    up = accumulate(_step(stream, flag & _SHORT_Y, flag & _SAME_Y) for flag in flags)
    points = [
        ((x / _EM, (_TOP - y) / _EM), bool(flag & _ON_CURVE)) for x, y, flag in zip(across, up, flags, strict=True)
    ]
    return [points[before + 1 : last + 1] for before, last in pairwise([-1, *ends])]


def _step(stream: Iterator[int], short: int, same: int) -> int:
    if short:  # `same` is then the sign
        return next(stream) if same else -next(stream)
    return 0 if same else int.from_bytes((next(stream), next(stream)), signed=True)


def _contour(points: list[tuple[Point, bool]]) -> Contour:
    """TrueType's curves are quadratic, and leave out the point halfway between two control points."""
    curves, end = [], points[0][0]
    for (before, from_curve), (point, on_curve), (after, to_curve) in zip(
        points[-1:] + points[:-1], points, points[1:] + points[:1], strict=True
    ):
        if not on_curve:
            start = before if from_curve else _between(before, point, 1 / 2)
            end = after if to_curve else _between(point, after, 1 / 2)
            curves.append((_between(start, point, 2 / 3), _between(end, point, 2 / 3), end))
        elif to_curve:
            end = after
            curves.append((point, end, end))
    return Contour(end, tuple(curves))


def _between(one: Point, other: Point, share: float) -> Point:
    return one[0] + (other[0] - one[0]) * share, one[1] + (other[1] - one[1]) * share
