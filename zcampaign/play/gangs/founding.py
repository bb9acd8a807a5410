"""Founding, editing and retiring gangs, and who rolls their dice."""

from zcampaign import limits, words
from zcampaign.campaign.models import Gang
from zcampaign.engine import to_settle
from zcampaign.engine.calls import Call, Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.gangs import names, vehicles
from zcampaign.play.gangs.events import GangBroughtBack, GangFounded, GangRetired
from zcampaign.play.gangs.recruiting import roll_founder
from zcampaign.play.table import game
from zcampaign.play.wrap_up import ending


@rule("roll_gang")
def roll_gang(play: Play, name: str = "", player: str = "", base: str = "", by_hand: bool = False) -> str:
    """An empty name is suggested. Die by die, each member is a step of their own that can wait."""
    gang = found_gang(play, name, player, base)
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


@rule("add_gang")
def add_gang(play: Play, name: str = "", player: str = "", base: str = "") -> str:
    """A gang with only its base vehicle, to be typed in."""
    gang = found_gang(play, name, player, base)
    play.record(GangFounded(gang.id))
    return f"adding {gang.name}"


def found_gang(play: Play, name: str, player: str, base: str, *, with_base: bool = True) -> Gang:
    everyone = play.gangs(retired_too=True)
    _check_room(play)
    name = name.strip() or names.for_thing(play.ask, "gang", [gang.name for gang in everyone])
    bases = [id for id in play.rules.catalogue("vehicle") if play.rules.items[id].base]
    if base and base not in bases:
        raise Refusal(f"A gang’s base is a {words.listed(map(play.rules.name, bases), 'or')}.")
    gang = Gang(
        name=_check_name(play, name, None),
        player=limits.check_name(player, "A player’s name", needed=False),
        colour=_free_colour(play, 0),
        real_dice=play.campaign.real_dice,
        joined_day=play.day,
        members=[],
        kit=[],
        vehicles=[],
        stores={},
    )
    play.add(gang)
    if with_base:
        vehicles.new_vehicle(play, gang, base or bases[0], play.day)
    game.seat(play, gang)
    return gang


@rule("edit_gang")
def edit_gang(play: Play, gang_id: int, name: str, player: str, notes: str) -> str:
    gang = play.gang(gang_id)
    was = gang.name
    gang.name = _check_name(play, name, gang)
    gang.player = limits.check_name(player, "A player’s name", needed=False)
    gang.notes = limits.check_note(notes)
    play.note(f"{was} are now called {gang.name}" if was != gang.name else f"{was}: details edited by hand", gang)
    return f"editing {gang.name}"


@rule("retire_gang")
def retire_gang(play: Play, gang_id: int) -> str:
    gang = play.gang(gang_id)
    if gang.retired_day is not None:
        raise Refusal(f"{gang.name} have already retired.")
    ending.leave_table(play, gang)
    gang.retired_day = play.day
    play.record(GangRetired(gang.id))
    return f"retiring {gang.name}"


@rule("bring_back_gang")
def bring_back_gang(play: Play, gang_id: int) -> str:
    gang = play.gang(gang_id)
    if gang.retired_day is None:
        raise Refusal(f"{gang.name} have not retired.")
    _check_room(play)
    gang.colour = _free_colour(play, gang.colour)
    gang.retired_day = None
    game.seat(play, gang)
    play.record(GangBroughtBack(gang.id))
    return f"bringing back {gang.name}"


@rule("set_dice")
def set_dice(play: Play, real: bool, gang_id: int | None = None) -> str:
    """For one gang, or for the table and every gang."""
    gang = play.gang(gang_id) if gang_id else None
    for each in [gang] if gang else play.gangs():
        each.real_dice = real
    if gang is None:
        play.campaign.real_dice = real
    dice = "real dice" if real else "the app’s dice"
    play.note(f"{gang.name} use {dice}" if gang else f"Everyone uses {dice}", gang)
    return f"switch to {dice}"


def _free_colour(play: Play, wanted: int) -> int:
    taken = {gang.colour for gang in play.gangs()}
    return next(colour for colour in (wanted, *range(len(taken) + 1)) if colour not in taken)


def _check_room(play: Play) -> None:
    if len(play.gangs()) >= limits.GANGS:
        raise Refusal(f"A campaign can have {limits.GANGS} gangs at most. Retire one to make room.")


def _check_name(play: Play, name: str, gang: Gang | None) -> str:
    name = limits.check_name(name, "A gang’s name")
    if any(other.name.casefold() == name.casefold() for other in play.gangs(retired_too=True) if other is not gang):
        raise Refusal(f"There is already a gang called {name}.")
    return name
