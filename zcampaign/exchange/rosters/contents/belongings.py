"""A gang's stores, spare kit and vehicles, from a label with its figure or from a few words."""

import re
from collections.abc import Sequence
from itertools import dropwhile

from msgspec import structs

from zcampaign import limits
from zcampaign.exchange.rosters.contents.gangs import Gang
from zcampaign.exchange.rosters.text.counts import counted
from zcampaign.exchange.rosters.text.headings import is_a
from zcampaign.exchange.rosters.text.labels import amount_in
from zcampaign.exchange.rosters.text.lexicon import Lexicon
from zcampaign.exchange.rosters.text.lists import at_commas, at_joints, at_stops
from zcampaign.exchange.rosters.text.vehicles import vehicle_in
from zcampaign.play.gangs.importing import NewVehicle
from zcampaign.rulebook.rolling import Found

_SPARE = re.compile(r"^spare ", re.IGNORECASE)
_ONE = re.compile(r"(?:an?|one|1|1 ?x) (.+)", re.IGNORECASE)
_MOST_OF_A_KIND = 10  # vehicles; a larger number is a model or a route
_THINGS = ("weapon", "armour", "enhancement", "vehicle")


def add_stock(lexicon: Lexicon, gang: Gang, label: str, value: str, listing: str) -> bool:
    """Whether it could be read. `listing` is the label that it stands under.

    Weapons and vehicles count only under “Stores”, since elsewhere a figure beside one may be its price.
    """
    if (amount := amount_in(value)) is None:
        return False
    if item := lexicon.stock(label) or (lexicon.pool(label) if listing == "ammo" else ""):
        gang.add_stock(item, amount)
    elif listing == "stores" and (item := lexicon.item(_SPARE.sub("", label), *_THINGS)):
        add_things(lexicon, gang, [Found(item, amount)] if amount else [])
    else:
        return False
    return True


def add_list(lexicon: Lexicon, gang: Gang, text: str, listing: str) -> bool:
    """“12 food, 7 fuel, a spare rifle”. Whether all of it could be read; if not, none of it is."""
    listed = (phrase for sentence in at_stops(text[: limits.NOTE]) for phrase in at_commas(sentence))
    phrases = [each for phrase in listed for piece in at_joints(phrase) for each in _between_counts(piece)]
    trial = Gang("")
    for written in phrases:
        phrase = " ".join(dropwhile(lambda word: is_a("before_stores", word), written.split()))  # “We have 6 food”
        found = counted(phrase)
        if found and add_stock(lexicon, trial, found.thing, str(found.count), listing):
            continue
        if phrase != text and (one := _ONE.fullmatch(phrase)) and add_vehicles(lexicon, trial, one[1]):
            continue
        if listing != "stores" or not lexicon.kit.is_known(phrase) or lexicon.stock(phrase):
            return False
        add_things(lexicon, trial, lexicon.kit.read(phrase))
    for item, amount in trial.stores.items():
        gang.add_stock(item, amount)
    gang.spare_kit += trial.spare_kit
    gang.vehicles += trial.vehicles
    return bool(phrases)


def _between_counts(text: str) -> list[str]:
    """“food 7 fuel 2” and “7 food 2 fuel” are two things each."""
    pattern = r"(?<=[^\W\d]{2}) (?=\d)" if text[0].isdigit() else r"(?<=\d) (?=[^\W\d]{2})"
    return (
        re.split(pattern, text)
        if text[0].isdigit() != text[-1].isdigit() and len(re.findall(r"\d+", text)) > 1
        else [text]
    )


def add_vehicles(lexicon: Lexicon, gang: Gang, text: str, *, base: bool = False, once: bool = False) -> bool:
    """“Old Bess (bus), motorbike”. Whether it could be read. With `once`, one that the gang has is not added again."""
    found = [vehicle_in(lexicon, each) for phrase in at_commas(text) for each in _one_by_one(lexicon, phrase)]
    vehicles = list(filter(None, found if all(found) else [vehicle_in(lexicon, text)]))
    for vehicle in vehicles:
        if not (once and vehicle in gang.vehicles):
            gang.add_vehicle(structs.replace(vehicle, base=True) if base else vehicle)
    return bool(vehicles)


def _one_by_one(lexicon: Lexicon, text: str) -> list[str]:
    """“2 motorbikes” is two. “Van 2” is the name of one."""
    found = counted(text)
    is_count = found and (found.plainly or text.endswith(found.thing)) and found.count < _MOST_OF_A_KIND
    return [found.thing] * found.count if found and is_count and lexicon.item(found.thing, "vehicle") else [text]


def add_things(lexicon: Lexicon, gang: Gang, things: Sequence[Found]) -> None:
    for thing in things:
        item = lexicon.kit.item(thing.id)
        if item.is_stock:
            gang.add_stock(thing.id, thing.count)
        elif item.kind == "vehicle":
            for _ in range(thing.count):
                gang.add_vehicle(NewVehicle(thing.id))
        else:
            gang.spare_kit.append(thing)
            limits.check_number(sum(each.count for each in gang.spare_kit), "a gang’s spare kit", limits.PIECES)
