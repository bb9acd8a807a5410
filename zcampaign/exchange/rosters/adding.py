"""Adding a roster to a campaign: which of its gangs, under what names, and only after a backup."""

from collections.abc import Iterable
from itertools import count
from typing import Literal

from msgspec import structs

from zcampaign import limits, words
from zcampaign.campaign.storage.backups import automatic
from zcampaign.campaign.storage.file import CampaignFile
from zcampaign.dice.questions import Answer, Question
from zcampaign.dice.sources import AppDice
from zcampaign.engine.runner import Outcome, Runner
from zcampaign.errors import Refusal
from zcampaign.exchange.rosters.choices import Choices
from zcampaign.exchange.rosters.reading import Reading
from zcampaign.exchange.rosters.remembering import to_remember
from zcampaign.exchange.rosters.vocabulary import folded
from zcampaign.play.gangs.importing import NewGang, import_gangs
from zcampaign.progress import Progress, unheard
from zcampaign.reports.overview import Overview
from zcampaign.rulebook.rolling import Found
from zcampaign.rulebook.rules import Rules

# What becomes of a gang whose name the campaign already has. It is never merged and never replaced.
Existing = Literal["skip", "copy"]


def already_there(reading: Reading, campaign: Overview) -> list[str]:
    taken = {folded(gang.name) for gang in campaign.gangs}
    return [gang.name for gang in reading.gangs if folded(gang.name) in taken]


def arrivals(reading: Reading, campaign: Overview, existing: Existing) -> tuple[NewGang, ...]:
    clashes = already_there(reading, campaign)
    taken = {folded(gang.name) for gang in campaign.gangs} | {folded(gang.name) for gang in reading.gangs}
    gangs = []
    for gang in reading.gangs:
        if gang.name not in clashes:
            gangs.append(gang)
        elif existing == "copy":
            names = (f"{gang.name[: limits.NAME - 5]} {number}" for number in count(2))
            gangs.append(structs.replace(gang, name=next(name for name in names if folded(name) not in taken)))
            taken.add(folded(gangs[-1].name))
    return tuple(gangs)


def why_not(reading: Reading, gangs: tuple[NewGang, ...], campaign: Overview) -> str:
    if reading.questions:
        return f"{words.capital(words.counted(len(reading.questions), 'question'))} must be settled first."
    if not gangs:
        return "Every gang in the roster is already in the campaign."
    if (total := len(campaign.active) + len(gangs)) > limits.GANGS:
        return f"A campaign can have {limits.GANGS} gangs at most, and these would make {total}."
    return ""


def add_gangs(
    file: CampaignFile, reading: Reading, gangs: tuple[NewGang, ...], choices: Choices, progress: Progress = unheard
) -> Outcome:
    """One undo step. If `progress` raises, nothing is added."""
    dice, asked = AppDice(), count()

    def player(question: Question) -> Answer:
        # Each new gang asks for a name for its vehicle, which tells how far the rule has got.
        progress(min(next(asked) / len(gangs), 1))
        return dice(question)

    lists = [kit for gang in gangs for kit in (gang.spare_kit, *(member.kit for member in gang.members))]
    carried = {id for kit in lists for thing in kit for id in (thing.id, *thing.fitted)}
    own_kit = {id: item for id, item in reading.own_kit.items() if id in carried}
    try:
        automatic.back_up(file.path)
    except Refusal as trouble:
        raise Refusal(f"Nothing was imported, since a backup must come first. {trouble}") from None
    return Runner(file, player=player).run(import_gangs, reading.source, gangs, own_kit, to_remember(reading, choices))


def headcount(gangs: tuple[NewGang, ...]) -> str:
    living = sum(not member.fate for gang in gangs for member in gang.members)
    return f"{words.counted(len(gangs), 'gang')}, {words.counted(living, 'member')}"


def describe_kit(rules: Rules, reading: Reading, things: Iterable[Found]) -> str:
    """As `kit_name` would, had the catalogue the roster's own kit already."""

    def name(id: str) -> str:
        return reading.own_kit[id].name if id in reading.own_kit else rules.name(id)

    def piece(thing: Found) -> str:
        fitted = f" with {words.listed(map(name, thing.fitted))}" if thing.fitted else ""
        return f"{name(thing.id)}{fitted}" + (f" ×{thing.count}" if thing.count > 1 else "")

    return words.capital(", ".join(map(piece, things))) or "Unarmed"


def describe_stores(rules: Rules, reading: Reading, gang: NewGang) -> str:
    spare = f"Spare: {describe_kit(rules, reading, gang.spare_kit)}" if gang.spare_kit else ""
    return words.dotted(rules.amounts(gang.stores), spare)


def describe_vehicles(rules: Rules, gang: NewGang) -> str:
    kinds = [(each.name, rules.name(each.item)) for each in gang.vehicles]
    return ", ".join(f"{name} ({kind})" if name else kind for name, kind in kinds)
