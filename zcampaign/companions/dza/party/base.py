"""A base: its doors and windows, boarding them up, and a horde outside."""

from zcampaign import limits, words
from zcampaign.companions.characters import hit_points
from zcampaign.companions.dza.party.record import Opening, Party, open_party
from zcampaign.companions.dza.survivor import checks
from zcampaign.companions.entries import entry
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.rulebook.rolling import roll_row, roll_table

MOST_OPENINGS = 24
_HOUR, _FLOOD = "dza.horde.hour", "dza.horde.flood"


def describe_opening(opening: Opening) -> str:
    lock = f", pick DC {opening.pick}" * bool(opening.pick)
    return f"AC {opening.ac}, {opening.hp} HP, force DC {opening.force}{lock}" if opening.hp else "broken in"


@rule("add_base_opening")
def add_base_opening(play: Play, gang_id: int, kind: str, size: str, name: str = "") -> str:
    with open_party(play, gang_id) as party:
        openings, lists = party.record.openings, party.lists.base
        if len(openings) >= MOST_OPENINGS:
            raise Refusal(f"A base can have {MOST_OPENINGS} doors and windows at most.")
        made, id = entry(lists.openings, kind, "door or window"), max((each.id for each in openings), default=0) + 1
        name = limits.check_name(name, "Its name", needed=False) or f"{made.name} {id}"
        openings.append(Opening(id, name, entry(lists.sizes, size, "size"), made.ac, made.hp, made.force, made.pick))
        play.note(f"The party’s base has {name}: {describe_opening(openings[-1])}", party.gang)
    return f"adding {name}"


@rule("remove_base_opening")
def remove_base_opening(play: Play, gang_id: int, id: int) -> str:
    with open_party(play, gang_id) as party:
        party.record.openings.remove(opening := _opening(party, id))
        play.note(f"{opening.name} is struck off the party’s base", party.gang)
    return f"removing {opening.name}"


@rule("set_base_opening_hp")
def set_base_opening_hp(play: Play, gang_id: int, id: int, hp: int) -> str:
    with open_party(play, gang_id) as party:
        opening = _opening(party, id)
        opening.hp = limits.check_number(hp, "Hit points", hit_points.MOST)
        party.tell(f"{opening.name}, by hand: {describe_opening(opening)}")
    return f"setting the hit points of {opening.name}"


@rule("fortify_base_opening")
def fortify_base_opening(play: Play, gang_id: int, id: int, member_id: int) -> str:
    with open_party(play, gang_id) as party:
        who, opening, lists = party.actor(member_id), _opening(party, id), party.lists.base
        worked = party.today.hours_worked.get(member_id, 0)
        if worked + opening.hours > lists.hours_a_day:
            raise Refusal(
                f"{who.name} has worked {worked} of {lists.hours_a_day} hours, and that takes {opening.hours}."
            )
        party.today.hours_worked[member_id] = worked + opening.hours
        result = checks.check(who, "int", opening.ac, f"fortifying {opening.name}", lists.tools)
        if result.passed:
            opening.ac, opening.force = max(opening.ac, lists.boarded), max(opening.force, lists.boarded)
            opening.hp, opening.pick = min(hit_points.MOST, opening.hp + lists.boards_hp), 0
            party.tell(f"{who.name} fortifies {opening.name} ({result}): {describe_opening(opening)}")
        else:
            party.tell(f"{who.name} wastes the materials on {opening.name} ({result})")
    return f"fortifying {opening.name}"


@rule("hide_party_from_horde")
def hide_party_from_horde(play: Play, gang_id: int) -> str:
    with open_party(play, gang_id) as party:
        lists, openings = party.lists.base, party.record.openings
        dc, why = lists.horde_stealth_dc, "the Stealth check"
        quiet = [checks.note_result(who, why, checks.check(who, "dex", dc, "hiding", "Stealth")) for who in party.able]
        weak = [each.name for each in openings if each.ac < lists.horde_proof or not each.hp]
        party.record.horde_hours = party.record.horde_hours or 0
        if 2 * sum(quiet) >= len(quiet):
            party.tell(f"The horde has not noticed the party: {sum(quiet)} of {len(quiet)} kept quiet.", remind=True)
        elif openings and not weak:
            party.tell("The horde notices the party, but every door and window holds.", remind=True)
        else:
            flood = roll_table(play.rules, party.ask, _FLOOD, "The horde breaks in").describe(play.rules)
            party.tell(f"The horde breaks in{f' by {weak[0]}' if weak else ''}. {flood}.", remind=True)
    return "hiding from a horde"


@rule("wait_out_horde")
def wait_out_horde(play: Play, gang_id: int) -> str:
    with open_party(play, gang_id) as party:
        if party.record.horde_hours is None:
            raise Refusal("No horde is at the party’s base.")
        hours = party.record.horde_hours + 1
        row = roll_row(play.rules, party.ask, _HOUR, "Does the horde leave?")
        party.record.horde_hours = None if row == play.rules.tables[_HOUR].rows[0] else hours
        horror = f"Everyone makes a DC {party.lists.base.horror_dc + hours} Horror check"
        party.tell(f"{row.text} after {words.counted(hours, 'hour')}. {horror}.", remind=True)
    return "an hour with the horde"


def _opening(party: Party, id: int) -> Opening:
    for opening in party.record.openings:
        if opening.id == id:
            return opening
    raise Refusal("That is no longer part of the base.")
