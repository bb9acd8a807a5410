"""What the locals do now, worked out from their orders and from all that the app knows of the table."""

from typing import Literal, NamedTuple

from zcampaign.campaign.models import Gang, Loot
from zcampaign.play.table.locals import moods
from zcampaign.play.table.locals.side import Side
from zcampaign.play.table.zombie_packs import listing

Deed = Literal[
    "shoot-carrier",
    "shoot-on-sight",
    "shoot-loudest",
    "warn",
    "shoot-near",
    "warn-near",
    "fight-zombies",
    "arrive",
    "head-for",
    "patrol-to",
    "patrol-round",
    "guard",
    "stay",
]


class Step(NamedTuple):
    deed: Deed
    gangs: tuple[Gang, ...] = ()
    finds: tuple[Loot, ...] = ()  # all in one ganger's hands
    buildings: tuple[int, ...] = ()
    letters: tuple[str, ...] = ()  # of zombie packs


def steps(side: Side) -> list[Step]:
    """For locals who are here and are run by the app. Whom they shoot comes first, in order, and their move last."""
    arriving = side.written.number("arrive-on-turn") == side.game.turn
    return [*([Step("arrive")] if arriving else []), *_against_gangs(side), *_against_zombies(side), _move(side)]


def _against_gangs(side: Side) -> list[Step]:
    written, gangs = side.written, side.gangs()
    targets = [gang for gang in gangs if moods.may_shoot(side, gang.id)]
    carried: dict[int, list[Loot]] = {}
    for find in side.stolen() if written.has("shoot-looters") else ():
        if find.member.gang in targets:
            carried.setdefault(find.member_id, []).append(find)
    shots = [Step("shoot-carrier", (finds[0].member.gang,), tuple(finds)) for finds in carried.values()]
    thieves = {step.gangs[0] for step in shots}
    on_sight = [gang for gang in targets if _shot_on_sight(side, gang, named_already=gang in thieves)]
    others = [gang for gang in targets if gang not in on_sight]
    spared = [gang for gang in gangs if gang not in targets and side.attitude(gang.id).mood != "friendly"]
    warned = [gang for gang in spared if side.attitude(gang.id).warned_turn]
    keep_distance = written.has("shoot-within")
    groups: dict[Deed, list[Gang]] = {
        "shoot-on-sight": on_sight,
        "shoot-loudest": [gang for gang in targets if gang.id in side.progress.loudest],
        "warn": warned,
        "shoot-near": others if keep_distance else [],
        "warn-near": [gang for gang in spared if gang not in warned] if keep_distance else [],
    }
    return shots + [Step(deed, tuple(group)) for deed, group in groups.items() if group]


def _shot_on_sight(side: Side, gang: Gang, *, named_already: bool) -> bool:
    """Locals who start angry keep to their orders about whom to shoot, if they have any."""
    attitude = side.attitude(gang.id)
    if moods.has_grudge(side, gang.id):
        return not (named_already and attitude.cause in ("theft", "trespass"))
    choosy = any(side.written.has(kind) for kind in ("shoot-looters", "shoot-within", "shoot-loudest"))
    return attitude.mood == "angry" and not choosy


def _against_zombies(side: Side) -> list[Step]:
    packs = listing.on_table(side.state) if side.written.has("fight-zombies") else []
    return [Step("fight-zombies", letters=tuple(pack.letter for pack in packs))] if packs else []


def _move(side: Side) -> Step:
    written, guarded = side.written, side.written.guarded
    side.state.read_game("buildings")
    buildings = side.game.buildings
    untouched = [each.number for each in buildings if not each.searched_by and each.number not in guarded]
    if written.has("scavenge") and untouched:
        return Step("head-for", buildings=(untouched[0],))
    if written.has("patrol") and (route := guarded or [each.number for each in buildings]):
        turns_here = side.game.turn - max(1, written.number("arrive-on-turn"))
        return Step("patrol-to" if len(route) > 1 else "patrol-round", buildings=(route[turns_here % len(route)],))
    return Step("guard", buildings=tuple(guarded)) if guarded else Step("stay")
