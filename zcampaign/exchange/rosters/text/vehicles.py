"""A vehicle in a few words."""

import re

from zcampaign import limits
from zcampaign.exchange.rosters.text.lexicon import Lexicon
from zcampaign.exchange.rosters.text.plain import folded
from zcampaign.play.gangs.importing import NewVehicle

_BETWEEN = re.compile(r"\s*(?:[(),:“”\"]| [-–] |\b(?:called|named|the|a|an)\b(?=\s)(?<!^the))\s*", re.I)


def vehicle_in(lexicon: Lexicon, text: str) -> NewVehicle | None:
    """Its kind, and its name if one is given: “Old Bess (bus)”, “van: Doris”, “Transit van”."""
    parts = [part for part in _BETWEEN.split(text[: limits.NAME]) if part]
    base = any(folded(part) == "base" for part in parts)
    parts = [part for part in parts if folded(part) != "base"]
    for part in parts:
        if item := lexicon.item(part, "vehicle"):
            return NewVehicle(item, " ".join(other for other in parts if other is not part), base)
    for part in parts:
        if item := lexicon.item(part.split()[-1], "vehicle"):
            return NewVehicle(item, " ".join(other for other in parts if other is not part) or part, base)
    return None


def is_vehicle(lexicon: Lexicon, text: str) -> bool:
    """Whether it is a kind of vehicle, or ends in one."""
    return any(lexicon.item(each, "vehicle") for each in (text, text.split()[-1]))
