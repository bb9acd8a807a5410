"""What happens when a gang gains things or people, and the choices about them that can wait.

Both are here because each leads to the other: a find can be a survivor, and a survivor brings things.
"""

from collections.abc import Iterable, Mapping

from zcampaign import limits, words
from zcampaign.campaign import ledger
from zcampaign.campaign.models import Gang, Loot, Member
from zcampaign.dice.ask import Ask
from zcampaign.dice.questions import Option
from zcampaign.engine import sockets, to_settle
from zcampaign.engine.calls import Call, Play, rule
from zcampaign.engine.dry_run import dry_run
from zcampaign.errors import Refusal
from zcampaign.play.gangs import abilities, looks
from zcampaign.play.gangs.events import EquipmentPicked, GainChosen, MemberJoined, Origin, SurvivorDeclined
from zcampaign.play.gangs.kit import new_kit
from zcampaign.play.gangs.survivors import Survivor, introduce, roll_survivor
from zcampaign.play.gangs.vehicles import new_vehicle
from zcampaign.play.table import loot
from zcampaign.play.table.sides import track_of
from zcampaign.play.upkeep import forecast, paying
from zcampaign.play.wrap_up import haul
from zcampaign.rulebook.pack import Gain, Row
from zcampaign.rulebook.rolling import Found, roll_gains
from zcampaign.rulebook.rules import Rules


def receive(play: Play, gang: Gang, member: Member | None, found: Iterable[Found], cause: str, fuel_from: int) -> None:
    """Stock goes into the stores and kit to the member. A vehicle pays for fuel from the day given."""
    for thing in found:
        if thing.id in play.rules.pack.choices:
            _owe_choice(play, gang, member, thing, cause, fuel_from)
        elif (item := play.rules.item(thing.id)).is_stock:
            ledger.enter(play, gang, thing.id, thing.count, cause)
        elif item.kind == "survivor":
            _owe_survivors(play, gang, thing.count, None)
        elif item.kind == "zombie":
            raise Refusal(f"A gang cannot own a {item.name}.")
        else:
            for _ in range(limits.check_number(thing.count, "The number gained at once", limits.PIECES)):
                if item.is_kit:
                    new_kit(play, gang, member, thing)
                else:
                    new_vehicle(play, gang, thing.id, fuel_from, by=member)


def carry(
    play: Play,
    member: Member,
    found: Iterable[Found],
    building: str | None = None,
    *,
    dropped: bool = False,
    out_of: int | None = None,
) -> None:
    """Puts finds in their finder's hands, where they stay until the gang leaves the table.

    `building` is the type, and `out_of` the number, of the building that they were found in.
    """
    for thing in found:
        item = play.rules.items.get(thing.id)
        if item is None:
            find = loot.put_in_hand(play, member, thing, dropped=dropped, out_of=out_of)
            _owe_choice(play, member.gang, member, thing, "Found", play.day + 1, find)
        elif item.kind == "survivor":
            _owe_survivors(play, member.gang, thing.count, building)
        elif item.is_stock:
            loot.put_in_hand(play, member, thing, dropped=dropped, out_of=out_of)
        else:
            for _ in range(limits.check_number(thing.count, "The number found at once", limits.PIECES)):
                loot.put_in_hand(play, member, Found(thing.id, 1, thing.fitted), dropped=dropped, out_of=out_of)


@rule("choose_gain")
def choose_gain(
    play: Play,
    gang_id: int,
    member_id: int | None,
    loot_id: int | None,
    choice: Found,
    cause: str,
    fuel_from: int,
    found_in_game: bool = False,
) -> str:
    """Settles a gain such as “long arm of choice”. It has a `loot_id` for as long as it is carried on the table."""
    gang = play.gang(gang_id)
    member = play.get(Member, member_id) if member_id else None
    member = member if member and not member.fate else None  # the gang chooses for someone who has since fallen
    who = member.name if member else gang.name
    found = _decide(play.rules, play.ask_of(gang), choice, who, _hints(play, gang) if play.shows_questions else {})
    if loot_id:
        find = play.get(Loot, loot_id)
        carry(play, find.member, found, dropped=find.dropped, out_of=find.building)
        play.table().loot.remove(find)
    else:
        receive(play, gang, member, found, cause, paying.first_bill(play, gang, fuel_from))
        if found_in_game and fuel_from > play.day:
            # It was found today, so the wrap-up must expect it. Otherwise its counters would be added a second time.
            for thing in found:
                haul.count_in(play, gang, {thing.id: thing.count})
    play.record(GainChosen(gang.id, member.id if member else None, choice, tuple(found), found_in_game))
    return f"choice of {play.rules.name(found[0].id if found else choice.id)}"


def _owe_choice(
    play: Play, gang: Gang, member: Member | None, choice: Found, cause: str, fuel_from: int, find: Loot | None = None
) -> None:
    is_ammo = play.rules.is_ammo_choice(choice.id)
    if is_ammo or find:
        pieces = [choice]  # ammo all goes into one pool, and a find is already a single piece
    else:
        pieces = [Found(choice.id, 1, choice.fitted, choice.ammo) for _ in range(min(choice.count, limits.PIECES))]
    entry = play.rules.pack.choices[choice.id]
    name = entry.short or entry.name
    for piece in pieces:
        title = f"Choose {piece.count} {name}" if is_ammo or piece.count != 1 else f"Choose {name}"
        call = Call(choose_gain, gang.id, None, None, piece, cause, fuel_from, found_in_game=find is not None)
        to_settle.owe(play, "ammo" if is_ammo else "choice", title, call, gang, member, find)


def _decide(rules: Rules, ask: Ask, choice: Found, who: str, hints: dict[str, str]) -> list[Found]:
    """Asks until nothing is left to choose."""
    options = [
        (gain, Option(gain.id, _label(rules, gain), hints.get(gain.id, ""))) for gain in rules.options(choice.id)
    ]
    why = f"{who}: {rules.amount(choice.id, choice.count)}"
    gain = ask.choose(f"choice:{choice.id}", why, options, rules.pack.choices[choice.id].note)
    ammo, fitted = gain.ammo if choice.ammo is None else str(choice.ammo), choice.fitted + gain.fitted
    if gain.count == "1":
        chosen = [Gain(gain.id, str(choice.count), ammo, fitted)]
    else:  # the option has an amount of its own, which is rolled once for each
        chosen = [Gain(gain.id, gain.count, ammo, fitted) for _ in range(choice.count)]
    found = roll_gains(rules, ask, chosen, who)
    return [
        final
        for thing in found
        for final in (_decide(rules, ask, thing, who, hints) if thing.id in rules.pack.choices else [thing])
    ]


def _label(rules: Rules, option: Gain) -> str:
    """A plain option is only named, since the question says how many."""
    return words.capital(rules.name(option.id) if option == Gain(option.id) else rules.describe(option))


def _hints(play: Play, gang: Gang) -> dict[str, str]:
    """A hint for each ammo pool that the gang has weapons for."""
    pools = abilities.pools_needed(play.rules, [*abilities.kit_owned(gang), *loot.carried(play, gang)])
    return {pool: f"for {words.counted(pools.count(pool), 'weapon')}" for pool in pools}


def _owe_survivors(play: Play, gang: Gang, count: int, building: str | None) -> None:
    title = f"Meet the survivor from the {play.rules.name(building)}" if building else "Meet the survivor"
    if building and not play.rules.pack.buildings[building].fits:
        title += " building"
    for _ in range(limits.check_number(count, "The number of survivors", limits.MEMBERS)):
        to_settle.owe(play, "survivor", title, Call(meet_survivor, gang.id, building, play.day), gang)


@rule("meet_survivor")
def meet_survivor(play: Play, gang_id: int, building: str | None, found_day: int) -> str:
    finders = play.gang(gang_id)
    survivor = roll_survivor(play, play.ask_of(finders), finders, "Survivor", building)
    return f"{'taking in' if ask_to_join(play, finders, survivor, found_day) else 'declining'} {survivor.name}"


def ask_to_join(play: Play, finders: Gang, survivor: Survivor, found_day: int) -> Member | None:
    """The finders take them in, pass them to another gang, or decline."""
    others = [gang for gang in play.gangs() if gang is not finders]
    why_full = {gang.id: why for gang in (finders, *others) if (why := sockets.why_full(play, gang))}
    preview = why_full.get(finders.id) or (
        _if_they_join(play, finders, survivor, found_day) if play.shows_questions else ""
    )
    detail = f"{introduce(play.rules, survivor)}\n{preview}"
    options: list[tuple[Gang | None, Option]] = [
        (finders, Option("join", f"Join {finders.name}", _room(play, finders))),
        (None, Option("decline", "Decline")),
        *((gang, Option(str(gang.id), f"Pass to {gang.name}", _room(play, gang))) for gang in others),
    ]
    full = abilities.full_gang_ids(play) | why_full.keys()
    options = [(gang, option) for gang, option in options if gang is None or gang.id not in full]
    gang = play.ask.choose("survivor-joins", f"{finders.name} meet {survivor.name}", options, detail, always=True)
    if gang is None:
        play.record(SurvivorDeclined(finders.id, survivor))
        return None
    return take_in(play, gang, survivor, found_day, found_today=found_day == play.day)


def _room(play: Play, gang: Gang) -> str:
    return sockets.room_for_one(play, gang) if play.shows_questions else ""


def _if_they_join(play: Play, gang: Gang, survivor: Survivor, found_day: int) -> str:
    """How the gang's supplies would change. What the survivor brings is counted as already banked."""
    before = forecast.outlooks(play, gang)
    try:
        with dry_run(play) as trial:
            take_in(trial, gang, survivor, found_day)
            after = forecast.outlooks(trial, gang)
    except Refusal as refusal:
        return f"They cannot join {gang.name}. {refusal}"
    changes = words.dotted(*forecast.differences(play.rules, before, after))
    return f"If they join {gang.name}: {changes or 'supplies last as long as now'}."


def take_in(play: Play, gang: Gang, survivor: Survivor, found_day: int, *, found_today: bool = False) -> Member:
    """A survivor eats from the day after they are found, or from the gang's next bill if that is later."""
    return join(play, gang, survivor, "survivor", paying.first_bill(play, gang, found_day + 1), found_today=found_today)


def join(
    play: Play, gang: Gang, survivor: Survivor, origin: Origin, eats_from: int, *, found_today: bool = False
) -> Member:
    """Someone who has been rolled joins the gang, with what they bring."""
    columns = {key: getattr(survivor, key) for key in ("name", "age", "gender", "quality", "background", "skills")}
    member = new_member(play, gang, columns, origin, eats_from, survivor)
    _equip(play, member, survivor.things, eats_from, found_today=found_today)
    if survivor.lucky_rows:
        call = Call(pick_equipment, member.id, survivor.lucky_rows, play.day if found_today else 0, eats_from)
        to_settle.owe(play, "choice", "Pick Lucky equipment", call, gang, member)
    return member


def new_member(
    play: Play,
    gang: Gang,
    columns: Mapping[str, object],
    origin: Origin,
    eats_from: int,
    rolled: Survivor | None = None,
) -> Member:
    """Every member is made here, so that every one is recorded as joining."""
    abilities.check_room(gang)
    seed = looks.stencil_seed(gang, *(str(columns[each]) for each in ("name", "age", "gender")))
    member = play.add(
        Member(id=play.reserve_id(Member), gang=gang, joined_day=play.day, next_meal=eats_from, stencil=seed, **columns)
    )
    play.record(MemberJoined(gang.id, member.id, origin, rolled))
    return member


@rule("pick_equipment")
def pick_equipment(play: Play, member_id: int, rows: tuple[Row, ...], found_day: int, fuel_from: int) -> str:
    member = play.get(Member, member_id)
    options = [
        (row, Option(row.on, words.capital(play.rules.describe_row(row)), gives_nothing=row.is_empty)) for row in rows
    ]
    row = play.ask.choose("lucky-equipment", f"{member.name} is a Lucky Scavenger: keep which?", options)
    things = roll_gains(play.rules, play.ask_of(member.gang), row.gives, member.name)
    _equip(play, member, things, paying.first_bill(play, member.gang, fuel_from), found_today=found_day == play.day)
    play.record(EquipmentPicked(member.gang_id, member.id, tuple(things)))
    return f"equipment, {member.name}"


def _equip(play: Play, member: Member, things: list[Found], fuel_from: int, *, found_today: bool) -> None:
    """Someone found in the game under way holds their own kit, and carries the rest like any other find."""
    at_table = found_today and track_of(play, member.gang) is not None
    for thing in things:
        item = play.rules.items.get(thing.id)
        if at_table and not member.fate and not (item and item.is_kit):
            carry(play, member, [thing], dropped=member.down)
        else:
            receive(play, member.gang, member, [thing], f"Brought by {member.name}", fuel_from)
