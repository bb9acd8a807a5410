"""Founding, editing and retiring gangs, and who rolls their dice."""

from sqlalchemy import func, select

from zcampaign import limits, words
from zcampaign.campaign.models import Gang
from zcampaign.campaign.state import State
from zcampaign.engine import to_settle
from zcampaign.engine.calls import Call, Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.gangs import looks, names, vehicles
from zcampaign.play.gangs.events import GangBroughtBack, GangFounded, GangRetired
from zcampaign.play.gangs.recruiting import roll_founder
from zcampaign.play.table import game
from zcampaign.play.wrap_up import ending
from zcampaign.rulebook.rules import Rules

_ACTIVE_GANGS = select(func.count(Gang.id)).where(Gang.retired_day.is_(None))


def why_no_new_gang(state: State) -> str:
    full = state.session.execute(_ACTIVE_GANGS).scalar_one() >= limits.GANGS
    return f"A campaign can have {limits.GANGS} gangs at most. Retire one to make room." if full else ""


def base_vehicles(rules: Rules) -> list[str]:
    """The kinds that a gang can start in. The first is the default."""
    return [id for id in rules.catalogue("vehicle") if rules.items[id].base]


@rule("roll_gang", why_not=why_no_new_gang)
def roll_gang(
    play: Play,
    name: str = "",
    player: str = "",
    base: str = "",
    by_hand: bool = False,
    emblem: str = "",
    motto: str | None = None,
    colour: int | None = None,
) -> str:
    """An empty name is replaced by a suggested one. With `by_hand`, each member is left as a thing to settle."""
    gang = found_gang(play, name, player, base)
    dress(play, gang, emblem, motto, colour)
    size = play.ask.with_dice(by_hand=by_hand).roll("gang-size", play.rules.numbers.gang_size, f"{gang.name}: members")
    play.record(GangFounded(gang.id, size))
    for number in range(1, size + 1):
        call = Call(roll_founder, gang.id, f"Member {number} of {size}", by_hand)
        if by_hand:
            to_settle.ask_next(play, to_settle.owe(play, "founder", f"Roll member {number} of {size}", call, gang))
        else:
            with play.adding_later():
                call(play)
    return f"rolling {gang.name}"


@rule("add_gang", why_not=why_no_new_gang)
def add_gang(
    play: Play,
    name: str = "",
    player: str = "",
    base: str = "",
    emblem: str = "",
    motto: str | None = None,
    colour: int | None = None,
) -> str:
    """A gang with only its base vehicle, to be typed in."""
    gang = found_gang(play, name, player, base)
    dress(play, gang, emblem, motto, colour)
    play.record(GangFounded(gang.id))
    return f"adding {gang.name}"


def found_gang(play: Play, name: str, player: str, base: str, *, with_base: bool = True) -> Gang:
    if reason := why_no_new_gang(play):  # an import founds several gangs in one action
        raise Refusal(reason)
    everyone = play.gangs(retired_too=True)
    name = name.strip() or names.for_thing(play.ask, "gang", [gang.name for gang in everyone])
    bases = base_vehicles(play.rules)
    if base and base not in bases:
        raise Refusal(f"A gang’s base is a {words.listed(map(play.rules.name, bases), 'or')}.")
    emblem = looks.suggested_emblem(play, name)
    gang = Gang(
        name=_check_name(play, name, None),
        player=limits.check_name(player, "A player’s name", needed=False),
        colour=looks.free_colours(play)[0],
        emblem=emblem,
        motto=looks.motto_for(emblem),
        real_dice=play.campaign.real_dice,
        joined_day=play.day,
        members=[],
        kit=[],
        vehicles=[],
        stores={},
    )
    play.add(gang)
    if with_base:
        vehicles.new_vehicle(play, gang, base or bases[0], play.day, origin="founding")
    game.seat(play, gang)
    return gang


@rule("edit_gang")
def edit_gang(
    play: Play,
    gang_id: int,
    name: str,
    player: str,
    notes: str,
    emblem: str = "",
    motto: str | None = None,
    colour: int | None = None,
) -> str:
    gang = play.gang(gang_id)
    was = gang.name
    gang.name = _check_name(play, name, gang)
    gang.player = limits.check_name(player, "A player’s name", needed=False)
    gang.notes = limits.check_note(notes)
    dress(play, gang, emblem, motto, colour)
    play.note(f"{was} are now called {gang.name}" if was != gang.name else f"{was}: details edited by hand", gang)
    return f"editing {gang.name}"


def why_no_retiring(state: State, gang_id: int) -> str:
    gang = state.gang(gang_id)
    return "" if gang.retired_day is None else f"{gang.name} have already retired."


@rule("retire_gang", why_not=why_no_retiring)
def retire_gang(play: Play, gang_id: int) -> str:
    gang = play.gang(gang_id)
    ending.leave_table(play, gang)
    gang.retired_day = play.day
    play.record(GangRetired(gang.id))
    return f"retiring {gang.name}"


def why_no_bringing_back(state: State, gang_id: int) -> str:
    gang = state.gang(gang_id)
    return f"{gang.name} have not retired." if gang.retired_day is None else why_no_new_gang(state)


@rule("bring_back_gang", why_not=why_no_bringing_back)
def bring_back_gang(play: Play, gang_id: int) -> str:
    gang = play.gang(gang_id)
    if any(other.colour == gang.colour for other in play.gangs()):
        gang.colour = looks.free_colours(play)[0]
    gang.retired_day = None
    game.seat(play, gang)
    play.record(GangBroughtBack(gang.id))
    return f"bringing back {gang.name}"


@rule("set_dice")
def set_dice(play: Play, real: bool, gang_id: int | None = None) -> str:
    """Switches between real dice and the app's: for one gang, or else for the table and every gang."""
    gang = play.gang(gang_id) if gang_id else None
    for each in [gang] if gang else play.gangs():
        each.real_dice = real
    if gang is None:
        play.campaign.real_dice = real
    dice = "real dice" if real else "the app’s dice"
    play.note(f"{gang.name} use {dice}" if gang else f"Everyone uses {dice}", gang)
    return f"switch to {dice}"


def dress(play: Play, gang: Gang, emblem: str, motto: str | None, colour: int | None) -> None:
    """What is not given stays as it is."""
    if emblem:
        gang.emblem = looks.check_emblem(emblem)
    if motto is not None:
        gang.motto = limits.check_name(motto, "A motto", needed=False)
    if colour is not None and colour != gang.colour:
        gang.colour = looks.check_colour(play, colour, gang)


def _check_name(play: Play, name: str, gang: Gang | None) -> str:
    name = limits.check_name(name, "A gang’s name")
    if any(other.name.casefold() == name.casefold() for other in play.gangs(retired_too=True) if other is not gang):
        raise Refusal(f"There is already a gang called {name}.")
    return name
