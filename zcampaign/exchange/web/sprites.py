"""The pictures that a page uses. Each gets an id when it is first asked for, and is defined once, in sprites.html."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypeVar

from zcampaign.art import colours, icons, portraits
from zcampaign.art.portraits import Frame, Portrait, Stencil
from zcampaign.exchange.web import svg
from zcampaign.exchange.web.photos import Crop

T = TypeVar("T")
_ICON_SIDE = 96


class StencilLayer(NamedTuple):
    matrix: str
    shapes: list[tuple[str, str]]  # the id of each outline, and its colour


class Sprites:
    """Ids are numbered, so that nothing from a campaign ever becomes one."""

    def __init__(self) -> None:
        self.photos: dict[Crop, str] = {}
        self._icons: dict[str, str] = {}
        self._stencils: dict[tuple[Stencil, str], str] = {}
        self._outlines: dict[tuple[str, int], str] = {}

    def icon(self, name: str) -> str:
        return _id_of(name if name in icons.names() else "help", self._icons, "i")

    def portrait(self, portrait: Portrait) -> str:
        if portrait.photo:
            return self.photo(portrait.photo, portrait.frame)
        return _id_of((portrait.stencil, portrait.colour), self._stencils, "s")

    def photo(self, hash: str, frame: Frame | None = None) -> str:
        """With a frame it is cut to a portrait's shape, and without one it is whole."""
        return _id_of(Crop(hash, frame), self.photos, "p")

    def icon_paths(self) -> Iterator[tuple[str, str]]:
        return ((id, _icon_path(name)) for name, id in self._icons.items())

    def stencils(self) -> Iterator[tuple[str, str, list[StencilLayer]]]:
        """The id, ground and layers of each."""
        for (stencil, colour), id in self._stencils.items():
            yield id, colour, [self._layer(layer, colour) for layer in portraits.layers(stencil) if layer.drawing]

    def outline_paths(self) -> Iterator[tuple[str, str]]:
        """The shapes that the stencils share. They are known once `stencils` has been read."""
        return ((id, svg.curves(portraits.outlines(drawing)[at][1])) for (drawing, at), id in self._outlines.items())

    def _layer(self, layer: portraits.Layer, ground: str) -> StencilLayer:
        shapes = [
            (_id_of((layer.drawing, at), self._outlines, "o"), _shade(layer.tones[tone], ground))
            for at, (tone, _) in enumerate(portraits.outlines(layer.drawing))
        ]
        return StencilLayer(" ".join(f"{part:.4g}" for part in layer.matrix), shapes)


def _id_of(thing: T, ids: dict[T, str], prefix: str) -> str:
    return ids.setdefault(thing, f"{prefix}{len(ids)}")


@lru_cache(maxsize=512)
def _shade(tone: float, ground: str) -> str:
    return svg.colour(portraits.mix(tone, colours.rgb(ground)))


@lru_cache(maxsize=512)
def _icon_path(name: str) -> str:
    contours = ([start, *(point for curve in curves for point in curve)] for start, curves in icons.outline(name))
    return "".join(svg.curves([(x * _ICON_SIDE, y * _ICON_SIDE) for x, y in points]) for points in contours)
