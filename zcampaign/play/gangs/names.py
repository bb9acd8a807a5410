"""Suggested names. They are drawn through `ask`, so a replay suggests the same ones."""

from collections.abc import Collection
from functools import cache
from itertools import count

import msgspec

from zcampaign.dice.ask import Ask
from zcampaign.rulebook.files.loading import DATA


@cache
def _lists() -> dict[str, list[str]]:
    return msgspec.toml.decode((DATA / "names.toml").read_bytes(), type=dict[str, list[str]])


def for_person(ask: Ask, gender: str, taken: Collection[str]) -> str:
    """Gang mates get different first names, for as long as there are any left."""
    lists = _lists()
    given = lists[gender] if gender in ("male", "female") else lists["male"] + lists["female"]
    first = _unused(ask.draw("name:given", given), given, {name.split()[0] for name in taken})
    return f"{first} {ask.draw('name:family', lists['family'])}"


def for_thing(ask: Ask, kind: str, taken: Collection[str]) -> str:
    names = _lists()[kind]
    folded = {name.casefold() for name in taken}
    name = _unused(ask.draw(f"name:{kind}", names), names, taken)
    tries = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(name for name in tries if name.casefold() not in folded)


def _unused(drawn: str, names: list[str], taken: Collection[str]) -> str:
    at = names.index(drawn)
    return next((name for name in names[at:] + names[:at] if name not in taken), drawn)
