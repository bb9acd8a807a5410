"""The parts of a season that the automatic player plays. At each moment they act in this order."""

from importlib import import_module

from zcampaign.autoplay.hands import Hands
from zcampaign.autoplay.season.part import Part

_MODULES = ("growth", "seats", "renown", "road", "road_events", "story")


def parts_for(hands: Hands) -> list[Part]:
    parts = []
    for module in _MODULES:
        name = f"{__package__}.{module}"
        try:
            parts.append(import_module(name).PART(hands))
        except ModuleNotFoundError as error:
            if error.name != name:
                raise
    return parts
