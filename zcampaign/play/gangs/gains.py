"""Where things go when a gang gets them, and the choices among them that can wait."""

from collections.abc import Iterable

from zcampaign import limits, words
from zcampaign.campaign import ledger
from zcampaign.campaign.models import Gang, Kit, Loot, Member, Vehicle
from zcampaign.dice.ask import Ask
from zcampaign.dice.questions import Option
from zcampaign.engine import to_settle
from zcampaign.engine.calls import Call, Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.gangs import abilities, names
from zcampaign.play.table import loot
from zcampaign.play.wrap_up import haul
from zcampaign.rulebook.pack import Gain
from zcampaign.rulebook.rolling import Found, describe_found, roll_gains
from zcampaign.rulebook.rules import Rules

_FOUND = "Found"


def first_bill(play: Play, gang: Gang, earliest: int) -> int:
    """Whoever or whatever comes after today's upkeep, or today's game, is first paid for tomorrow."""
    return max(earliest, play.day + (play.day in (gang.paid_day, gang.played_day)))


def receive(play: Play, gang: Gang, member: Member | None, found: Iterable[Found], cause: str, fuel_from: int) -> None:
    """Stock goes into the stores and kit to the member. A vehicle pays for fuel from the day given."""
    for thing in found:
        if thing.id in play.rules.pack.choices:
            _owe_choice(play, gang, member, thing, cause, fuel_from)
        elif (item := play.rules.item(thing.id)).is_stock:
            ledger.enter(play, gang, thing.id, thing.count, cause)
        elif item.kind == "survivor":
            owe_survivors(play, gang, thing.count, None)
        elif item.kind == "zombie":
            raise Refusal(f"A gang cannot own a {item.name}.")
        else:
            for _ in range(limits.check_number(thing.count, "The number gained at once", limits.PIECES)):
                if item.is_kit:
                    new_kit(play, gang, member, thing)
                else:
                    new_vehicle(play, gang, thing.id, fuel_from)


def carry(
    play: Play, member: Member, found: Iterable[Found], building: str | None = None, *, dropped: bool = False
) -> None:
    """Finds stay with their finder until the game ends."""
    for thing in found:
        item = play.rules.items.get(thing.id)
        if item is None:
            find = loot.put_in_hand(play, member, thing, dropped=dropped)
            _owe_choice(play, member.gang, member, thing, _FOUND, play.day + 1, find)
        elif item.kind == "survivor":
            owe_survivors(play, member.gang, thing.count, building)
        elif item.is_stock:
            loot.put_in_hand(play, member, thing, dropped=dropped)
        else:
            for _ in range(limits.check_number(thing.count, "The number found at once", limits.PIECES)):
                loot.put_in_hand(play, member, Found(thing.id, 1, thing.fitted), dropped=dropped)


def new_kit(play: Play, gang: Gang, member: Member | None, thing: Found) -> Kit:
    if misfits := [part for part in thing.fitted if play.rules.item(part).kind != "enhancement"]:
        raise Refusal(f"{play.rules.title(misfits[0])} is not an enhancement.")
    holder = member if member and not member.fate else None
    return play.add(Kit(gang=gang, member=holder, item=thing.id, fitted=list(thing.fitted), gained_day=play.day))


def new_vehicle(play: Play, gang: Gang, item: str, fuel_from: int, name: str = "") -> Vehicle:
    name = name or names.for_thing(play.ask, "vehicle", [vehicle.name for vehicle in gang.vehicles])
    base = play.rules.item(item).base and not any(vehicle.base for vehicle in gang.vehicles)
    return play.add(Vehicle(gang=gang, name=name, item=item, base=base, gained_day=play.day, next_fuel=fuel_from))


def owe_survivors(play: Play, gang: Gang, count: int, building: str | None) -> None:
    # Imported late, since a survivor's own equipment comes back through this module.
    from zcampaign.play.gangs.recruiting import meet_survivor

    title = f"Meet the survivor from the {play.rules.name(building)}" if building else "Meet the survivor"
    if building and not play.rules.pack.buildings[building].fits:
        title += " building"
    for _ in range(limits.check_number(count, "The number of survivors", limits.MEMBERS)):
        to_settle.owe(play, "survivor", title, Call(meet_survivor, gang.id, building, play.day), gang)


@rule("choose_gain")
def choose_gain(
    play: Play, gang_id: int, member_id: int | None, loot_id: int | None, choice: Found, cause: str, fuel_from: int
) -> str:
    gang = play.gang(gang_id)
    member = play.get(Member, member_id) if member_id else None
    member = member if member and not member.fate else None  # what the fallen had yet to choose goes to their gang
    who = member.name if member else gang.name
    found = _decide(play.rules, play.ask_of(gang), choice, who, _hints(play, gang))
    if loot_id:
        find = play.get(Loot, loot_id)
        carry(play, find.member, found, dropped=find.dropped)
        play.table().loot.remove(find)
    else:
        receive(play, gang, member, found, cause, first_bill(play, gang, fuel_from))
        # A find of today's belongs in the wrap-up, or its counters would be typed in on top of it.
        for thing in found if cause == _FOUND and fuel_from > play.day else []:
            haul.count_in(play, gang, {thing.id: thing.count})
    play.note(f"{who} {'takes' if member else 'take'} {describe_found(play.rules, found)}", gang)
    return f"choice of {play.rules.name(found[0].id if found else choice.id)}"


def _owe_choice(
    play: Play, gang: Gang, member: Member | None, choice: Found, cause: str, fuel_from: int, find: Loot | None = None
) -> None:
    # An amount of ammo goes into one pool; of anything else, each piece is chosen on its own.
    is_ammo = play.rules.is_ammo_choice(choice.id)
    whole = is_ammo or find is not None
    pieces = [choice] if whole else [Found(choice.id, 1, choice.fitted, choice.ammo)] * min(choice.count, limits.PIECES)
    for piece in pieces:
        title = f"Choose {play.rules.amount(piece.id, piece.count)}".removesuffix(" of choice")
        call = Call(choose_gain, gang.id, None, None, piece, cause, fuel_from)
        to_settle.owe(play, "ammo" if is_ammo else "choice", title, call, gang, member, find)


def _decide(rules: Rules, ask: Ask, choice: Found, who: str, hints: dict[str, str]) -> list[Found]:
    """Asks until nothing is left to choose."""
    options = [
        (gain, Option(gain.id, words.capital(rules.describe(gain).removeprefix("1 ")), hints.get(gain.id, "")))
        for gain in rules.options(choice.id)
    ]
    why = f"{who}: {rules.amount(choice.id, choice.count)}"
    gain = ask.choose(f"choice:{choice.id}", why, options, rules.pack.choices[choice.id].note)
    stated = gain.ammo if choice.ammo is None else str(choice.ammo)
    count = str(choice.count) if gain.count == "1" else gain.count
    chosen = Gain(gain.id, count, stated, choice.fitted + gain.fitted)
    found = roll_gains(rules, ask, [chosen] * (1 if gain.count == "1" else choice.count), who)
    return [
        final
        for thing in found
        for final in (_decide(rules, ask, thing, who, hints) if thing.id in rules.pack.choices else [thing])
    ]


def _hints(play: Play, gang: Gang) -> dict[str, str]:
    """Which ammo the gang has weapons for."""
    pools = abilities.pools_needed(play.rules, [*abilities.kit_owned(gang), *loot.carried(play, gang)])
    return {pool: f"for {words.counted(pools.count(pool), 'weapon')}" for pool in pools}


def check_room(gang: Gang, joining: int = 1) -> None:
    limits.check_number(len(abilities.living(gang)) + joining, "A gang’s members", limits.MEMBERS)
