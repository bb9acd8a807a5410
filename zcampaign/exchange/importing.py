"""Adding a roster to a campaign: which of its gangs, under what names, and only after a backup."""

from itertools import count
from typing import Literal

from msgspec import structs

from zcampaign import limits, words
from zcampaign.campaign import backups
from zcampaign.campaign.file import CampaignFile
from zcampaign.dice.questions import Answer, Question
from zcampaign.dice.sources import AppDice
from zcampaign.errors import Refusal
from zcampaign.exchange.roster_reading import Roster
from zcampaign.exchange.spellings import folded
from zcampaign.play.importing import NewGang, NewMember, import_gangs
from zcampaign.play.runner import Outcome, Runner
from zcampaign.progress import Progress, unheard
from zcampaign.reports.overview import Overview
from zcampaign.rulebook.rolling import Found
from zcampaign.rulebook.rules import Rules

# What becomes of a gang whose name the campaign already has. It is never merged and never replaced.
Existing = Literal["skip", "copy"]


def already_there(roster: Roster, campaign: Overview) -> list[str]:
    taken = {folded(gang.name) for gang in campaign.gangs}
    return [gang.name for gang in roster.gangs if folded(gang.name) in taken]


def arrivals(roster: Roster, campaign: Overview, existing: Existing) -> tuple[NewGang, ...]:
    clashes = already_there(roster, campaign)
    taken = {folded(gang.name) for gang in campaign.gangs} | {folded(gang.name) for gang in roster.gangs}
    gangs = []
    for gang in roster.gangs:
        if gang.name not in clashes:
            gangs.append(gang)
        elif existing == "copy":
            names = (f"{gang.name[: limits.NAME - 5]} {number}" for number in count(2))
            gangs.append(structs.replace(gang, name=next(name for name in names if folded(name) not in taken)))
            taken.add(folded(gangs[-1].name))
    return tuple(gangs)


def why_not(gangs: tuple[NewGang, ...], campaign: Overview) -> str:
    if not gangs:
        return "Every gang in the roster is already in the campaign."
    if (total := len(campaign.active) + len(gangs)) > limits.GANGS:
        return f"A campaign can have {limits.GANGS} gangs at most, and these would make {total}."
    return ""


def add_gangs(file: CampaignFile, roster: Roster, gangs: tuple[NewGang, ...], progress: Progress = unheard) -> Outcome:
    """One undo step. If `progress` raises, nothing is added."""
    dice, asked = AppDice(), count()

    def player(question: Question) -> Answer:
        # Each new gang asks for a name for its vehicle, which tells how far the rule has got.
        progress(min(next(asked) / len(gangs), 1))
        return dice(question)

    carried = {id for gang in gangs for each in gang.members for thing in each.kit for id in (thing.id, *thing.fitted)}
    own_kit = {id: item for id, item in roster.own_kit.items() if id in carried}
    try:
        backups.back_up(file.path)
    except Refusal as trouble:
        raise Refusal(f"Nothing was imported, since a backup must come first. {trouble}") from None
    return Runner(file, player=player).run(import_gangs, roster.source, gangs, own_kit)


def headcount(gangs: tuple[NewGang, ...]) -> str:
    return f"{words.counted(len(gangs), 'gang')}, {words.counted(sum(len(gang.members) for gang in gangs), 'member')}"


def describe_kit(rules: Rules, roster: Roster, member: NewMember) -> str:
    """As `kit_name` would, had the catalogue the roster's own kit already."""

    def name(id: str) -> str:
        return roster.own_kit[id].name if id in roster.own_kit else rules.name(id)

    def piece(thing: Found) -> str:
        fitted = f" with {words.listed(map(name, thing.fitted))}" if thing.fitted else ""
        return f"{name(thing.id)}{fitted}" + f" ×{thing.count}" * (thing.count > 1)

    return words.capital(", ".join(map(piece, member.kit))) or "Unarmed"
