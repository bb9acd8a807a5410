"""Icons and stencils as PDF operators. A PDF holds each once, as a form that its pages place wherever it is wanted."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from zcampaign.art import colours, icons, portraits
from zcampaign.art.portraits import Curve, Point, Stencil
from zcampaign.sheets.parts.marks import Colour

UNITS = 400  # across a drawing. Whole numbers of these are fine enough for print, and quick to write and compress
_GREY_GROUND = (0.8, 0.8, 0.8)
_ARC = 0.5523  # how far along its tangents a Bézier curve's handles lie, for a quarter circle


class Form(NamedTuple):
    operators: str
    height: float = UNITS


def fill(colour: Colour) -> str:
    return "{:.2f} {:.2f} {:.2f} rg".format(*colour)


@lru_cache(maxsize=512)
def icon(name: str) -> Form:
    """In whatever colour is set when it is placed."""
    contours = icons.outline(name)
    return Form(" ".join(_outline(*contour, UNITS) for contour in contours) + " f" if contours else "")


@lru_cache(maxsize=512)
def stencil(drawn: Stencil, colour: str) -> Form:
    """On a ground of that colour, or with none in pure greys."""
    ground, scale = colours.rgb(colour) if colour else _GREY_GROUND, UNITS / portraits.WIDTH

    def ink(tone: float) -> str:
        mixed = portraits.mix(tone, ground)
        return fill(mixed) if colour else f"{mixed[1]:.2f} g"

    shapes = (f"{ink(tone)} {_outline(start, curves, scale)} f" for tone, start, curves in portraits.shapes(drawn))
    height = portraits.HEIGHT * scale
    return Form("\n".join([f"{ink(portraits.GROUND)} 0 0 {UNITS} {height:.0f} re f", *shapes]), height)


def rounded_square(side: float, radius: float) -> str:
    """With a radius of half its side it is a circle."""
    return rounded_box(side, side, radius)


@lru_cache(maxsize=64)
def rounded_box(width: float, height: float, radius: float) -> str:
    """An outline about the origin."""
    short, steps = radius * (1 - _ARC), list[str]()
    for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        out, up = (width / 2, height / 2) if x else (height / 2, width / 2)
        corner = (out, up - radius), (out, up - short), (out - short, up), (out - radius, up)
        start, *curve = (f"{a * x - b * y:.2f} {a * y + b * x:.2f}" for a, b in corner)
        steps.append(f"{start} {'l' if steps else 'm'} {' '.join(curve)} c")
    return " ".join(steps) + " h"


def _outline(start: Point, curves: Iterable[Curve], scale: float) -> str:
    steps = [f"{start[0] * scale:.0f} {start[1] * scale:.0f} m"]
    for (a, b), (c, d), (x, y) in curves:
        end = f"{x * scale:.0f} {y * scale:.0f}"
        is_line = c == x and d == y
        steps.append(
            f"{end} l" if is_line else f"{a * scale:.0f} {b * scale:.0f} {c * scale:.0f} {d * scale:.0f} {end} c"
        )
    return " ".join(steps)
