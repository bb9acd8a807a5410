"""Setting any figure of a sheet by hand."""

from collections.abc import Collection, Mapping
from functools import reduce
from typing import Any, NamedTuple

from zcampaign import limits
from zcampaign.companions.characters import hit_points
from zcampaign.companions.characters.scores import ABILITIES
from zcampaign.companions.characters.store import Character


class Settable(NamedTuple):
    """A figure that can be set by hand, with its limits."""

    name: str
    most: int
    least: int = 0


# A system lists its figures by their paths in its sheet. These are for a sheet with `scores` and `hp`.
SCORES = {f"scores.{ability}": Settable(name, 30, 1) for ability, name in ABILITIES.items()}
HIT_POINTS = {
    "hp.now": Settable("Hit points", hit_points.MOST),
    "hp.most": Settable("Most hit points", hit_points.MOST, 1),
}


def figure_at(sheet: Any, path: str) -> int:
    """A path such as “hp.now” or “scores.dex” goes through fields and the keys of dicts alike."""
    return int(reduce(_part, path.split("."), sheet))


def why_no_figure(figures: Collection[str], path: str) -> str:
    return "" if path in figures else f"The sheet has no figure called “{path}”."


def set_figure(character: Character[Any], figures: Mapping[str, Settable], path: str, value: int) -> str:
    """Returns the label of the undo step. The caller applies any threshold that the new value reaches."""
    figure = figures[path]
    limits.check_number(value, figure.name, figure.most, figure.least)
    *way, last = path.split(".")
    holder = reduce(_part, way, character.sheet)
    character.note(f"{character.name}, by hand: {figure.name} {_part(holder, last)} → {value}")
    if isinstance(holder, dict):
        holder[last] = value
    else:
        setattr(holder, last, value)
    return f"setting {character.name}’s {figure.name.lower()}"


def _part(holder: Any, name: str) -> Any:
    return holder.get(name, 0) if isinstance(holder, dict) else getattr(holder, name)
