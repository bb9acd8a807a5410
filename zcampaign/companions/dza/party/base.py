"""A base: its doors and windows, boarding them up, and a horde outside."""

from zcampaign import limits, words
from zcampaign.campaign.state import State
from zcampaign.companions.characters import hit_points
from zcampaign.companions.characters.fights import referee
from zcampaign.companions.dza.fights.horde import check_horror
from zcampaign.companions.dza.party.record import Opening, SavedParty, open_party, read_party, why_no_party
from zcampaign.companions.dza.survivor import checks
from zcampaign.companions.dza.survivor.fighting.bestiary import HORDE
from zcampaign.companions.dza.survivor.lists import DZA
from zcampaign.companions.dza.survivor.record import SavedWho
from zcampaign.companions.entries import entry
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.rulebook.rolling import roll_row, roll_table

MOST_OPENINGS = 24
_HOUR, _FLOOD = "dza.horde.hour", "dza.horde.flood"


def describe_opening(opening: Opening) -> str:
    lock = f", pick DC {opening.pick}" if opening.pick else ""
    return f"AC {opening.ac}, {opening.hp} HP, force DC {opening.force}{lock}" if opening.hp else "broken in"


def why_no_more_openings(state: State, gang_id: int) -> str:
    full = len(read_party(state, gang_id).record.openings) >= MOST_OPENINGS
    return f"A base can have {MOST_OPENINGS} doors and windows at most." if full else ""


@rule("add_base_opening", why_not=why_no_more_openings)
def add_base_opening(play: Play, gang_id: int, kind: str, size: str, name: str = "") -> str:
    with open_party(play, gang_id) as party:
        openings, lists = party.record.openings, party.lists.base
        made, id = entry(lists.openings, kind, "door or window"), max((each.id for each in openings), default=0) + 1
        name = limits.check_name(name, "Its name", needed=False) or f"{made.name} {id}"
        openings.append(Opening(id, name, entry(lists.sizes, size, "size"), made.ac, made.hp, made.force, made.pick))
        play.note(f"The party’s base has {name}: {describe_opening(openings[-1])}", party.gang)
    return f"adding {name}"


def why_no_opening(state: State, gang_id: int, id: int) -> str:
    opening_of(read_party(state, gang_id), id)
    return ""


@rule("remove_base_opening", why_not=why_no_opening)
def remove_base_opening(play: Play, gang_id: int, id: int) -> str:
    with open_party(play, gang_id) as party:
        party.record.openings.remove(opening := opening_of(party, id))
        play.note(f"{opening.name} is struck off the party’s base", party.gang)
    return f"removing {opening.name}"


@rule("set_base_opening_hp", why_not=why_no_opening)
def set_base_opening_hp(play: Play, gang_id: int, id: int, hp: int) -> str:
    with open_party(play, gang_id) as party:
        opening = opening_of(party, id)
        opening.hp = limits.check_number(hp, "Hit points", hit_points.MOST)
        party.tell(f"{opening.name}, by hand: {describe_opening(opening)}")
    return f"setting the hit points of {opening.name}"


def why_no_fortifying(state: State, gang_id: int, id: int, member_id: int) -> str:
    party = read_party(state, gang_id)
    who, hours, most = party.actor(member_id), opening_of(party, id).hours, party.lists.base.hours_a_day
    worked = party.today.hours_worked.get(member_id, 0)
    return f"{who.name} has worked {worked} of {most} hours, and that takes {hours}." if worked + hours > most else ""


@rule("fortify_base_opening", why_not=why_no_fortifying)
def fortify_base_opening(play: Play, gang_id: int, id: int, member_id: int) -> str:
    with open_party(play, gang_id) as party:
        who, opening, lists = party.actor(member_id), opening_of(party, id), party.lists.base
        party.today.hours_worked[member_id] = party.today.hours_worked.get(member_id, 0) + opening.hours
        result = checks.check(who, "int", opening.ac, f"fortifying {opening.name}", lists.tools)
        if result.passed:
            opening.ac, opening.force = max(opening.ac, lists.boarded), max(opening.force, lists.boarded)
            opening.hp, opening.pick = min(hit_points.MOST, opening.hp + lists.boards_hp), 0
            party.tell(f"{who.name} fortifies {opening.name} ({result}): {describe_opening(opening)}")
        else:
            party.tell(f"{who.name} wastes the materials on {opening.name} ({result})")
    return f"fortifying {opening.name}"


@rule("hide_party_from_horde", why_not=why_no_party)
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
            if not referee.why_no_more(play, DZA, HORDE):
                referee.add_creatures(play, DZA, HORDE)
                party.log("Open The fight, and roll initiative.")
    return "hiding from a horde"


def why_no_horde(state: State, gang_id: int) -> str:
    return "No horde is at the party’s base." if read_party(state, gang_id).record.horde_hours is None else ""


@rule("wait_out_horde", why_not=why_no_horde)
def wait_out_horde(play: Play, gang_id: int) -> str:
    with open_party(play, gang_id) as party:
        hours = (party.record.horde_hours or 0) + 1
        row = roll_row(play.rules, party.ask, _HOUR, "Does the horde leave?")
        party.record.horde_hours = None if row == play.rules.tables[_HOUR].rows[0] else hours
        dc = party.lists.base.horror_dc + hours
        party.tell(
            f"{row.text} after {words.counted(hours, 'hour')}. Everyone makes a DC {dc} Horror check.", remind=True
        )
        for who in party.living:
            if minutes := check_horror(who, dc):
                party.log(f"{who.name} fails it: {words.counted(minutes, 'minute')} of madness")
    return "an hour with the horde"


def opening_of(party: SavedParty[SavedWho], id: int) -> Opening:
    for opening in party.record.openings:
        if opening.id == id:
            return opening
    raise Refusal("That is no longer part of the base.")
