"""Shapes as the text of SVG paths, as short as looks right."""

from collections.abc import Iterable, Sequence

Point = tuple[float, float]


def number(value: float) -> str:
    return f"{value:.1f}".removesuffix(".0")


def line(points: Iterable[Point]) -> str:
    return f"M{_pairs(points)}"


def curves(points: Sequence[Point]) -> str:
    """A closed shape, from its start and then three points for each cubic curve."""
    return f"M{_pairs(points[:1])}C{_pairs(points[1:])}Z"


def colour(rgb: Iterable[float]) -> str:
    return f"#{bytes(round(255 * part) for part in rgb).hex()}"


def _pairs(points: Iterable[Point]) -> str:
    return " ".join(f"{number(x)} {number(y)}" for x, y in points)
