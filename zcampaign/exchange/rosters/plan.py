"""What importing a reading would add to a campaign: which of its gangs, and under what names."""

from itertools import count
from typing import Literal

from msgspec import Struct, structs

from zcampaign import limits, words
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Offer
from zcampaign.exchange.rosters.choices import Choices
from zcampaign.exchange.rosters.reading import Reading
from zcampaign.exchange.rosters.remembering import to_remember
from zcampaign.exchange.rosters.text.plain import folded
from zcampaign.play.gangs.importing import NewGang, import_gangs

# What becomes of a gang whose name the campaign already has. It is never merged and never replaced.
Existing = Literal["skip", "copy"]


class ImportPlan(Struct, frozen=True):
    gangs: tuple[NewGang, ...]
    already_there: tuple[str, ...]  # the roster's gangs whose names the campaign has
    offer: Offer


def import_plan(state: State, reading: Reading, choices: Choices, existing: Existing = "skip") -> ImportPlan:
    taken = {folded(gang.name) for gang in state.gangs(retired_too=True)}
    already_there = tuple(gang.name for gang in reading.gangs if folded(gang.name) in taken)
    taken |= {folded(gang.name) for gang in reading.gangs}
    gangs = []
    for gang in reading.gangs:
        if gang.name not in already_there:
            gangs.append(gang)
        elif existing == "copy":
            gangs.append(structs.replace(gang, name=_numbered(gang.name, taken)))
            taken.add(folded(gangs[-1].name))
    kit = [thing for gang in gangs for member in gang.members for thing in member.kit]
    kit += [thing for gang in gangs for thing in gang.spare_kit]
    carried = {id for thing in kit for id in (thing.id, *thing.fitted)}
    own_kit = {id: item for id, item in reading.own_kit.items() if id in carried}
    call = Call(import_gangs, reading.source, tuple(gangs), own_kit, to_remember(reading, choices))
    why_not = _why_not_yet(reading, gangs) or call.why_not(state)
    return ImportPlan(tuple(gangs), already_there, Offer("Import", call, why_not, primary=True))


def _numbered(name: str, taken: set[str]) -> str:
    names = (f"{name[: limits.NAME - 5]} {number}" for number in count(2))
    return next(each for each in names if folded(each) not in taken)


def _why_not_yet(reading: Reading, gangs: list[NewGang]) -> str:
    if reading.questions:
        return f"{words.capital(words.counted(len(reading.open_questions), 'question'))} must be settled first."
    return "" if gangs else "Every gang in the roster is already in the campaign."
