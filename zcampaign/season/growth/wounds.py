"""The wounds table, for whoever is still down when a game ends."""

from collections import Counter
from fractions import Fraction

from zcampaign import words
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.dice.notation import parse
from zcampaign.dice.odds import ways
from zcampaign.dice.questions import Option
from zcampaign.engine import to_settle
from zcampaign.engine.calls import Play, Rule, rule
from zcampaign.play.gangs import abilities
from zcampaign.play.table.sides import track_of
from zcampaign.play.wrap_up import casualties
from zcampaign.play.wrap_up.events import LifeSaved, WentDown
from zcampaign.play.wrap_up.outcomes import Outcome
from zcampaign.rulebook.pack import Wound
from zcampaign.rulebook.rules import Rules, row_at
from zcampaign.season.growth import advances, events, marks, medics
from zcampaign.season.growth.numbers import WOUNDS_TABLE, wound_numbers
from zcampaign.season.record import season_with

OFF = "Wounds are switched off."
GRADES = ("lost", "lasting wound", "days out", "scar", "scratch")  # from worst to best
_FATES = {"dead": Outcome("dead"), "left-behind": Outcome("dead", kit_kept=False), "gone": Outcome("gone")}


def grade(wound: Wound) -> str:
    if wound.fate:
        return "lost"
    if wound.lasts:
        return "scar" if wound.scar else "lasting wound"
    return "days out" if parse(wound.days).highest > 0 else "scratch"


def is_spared(state: State, member: Member) -> bool:
    return len(abilities.living(member.gang)) <= wound_numbers(state.rules).last_few


def wound_at(rules: Rules, total: int, *, spared: bool = False) -> str:
    """Someone who is spared takes the next row that does not lose them."""
    table = rules.tables[WOUNDS_TABLE]
    at = table.rows.index(row_at(table, total))
    ids = [row.gives[0].id for row in (*table.rows[at:], *reversed(table.rows[:at]))]
    return next((id for id in ids if not (spared and rules.pack.wounds[id].fate)), ids[0])


def chances(state: State, member: Member, bonus: int = 0) -> dict[str, Fraction]:
    """Of each grade that can come up, the worst first."""
    rules, spared = state.rules, is_spared(state, member)
    counts: Counter[str] = Counter()
    for total, count in ways(parse(rules.tables[WOUNDS_TABLE].die)).items():
        counts[grade(rules.pack.wounds[wound_at(rules, total + bonus, spared=spared)])] += count
    return {each: Fraction(counts[each], counts.total()) for each in GRADES if counts[each]}


def chances_in_words(state: State, member: Member) -> str:
    found = chances(state, member).items()
    return words.dotted(*(f"{words.percent(chance)} {_grade_name(state.rules, each)}" for each, chance in found))


def _with_and_without(state: State, member: Member, bonus: int) -> tuple[str, str, str]:
    """The chance of the worst with a med-pack, the same without, and how it changes every chance."""
    before, after = chances(state, member), chances(state, member, bonus)
    changes = []
    for each in GRADES:
        shares = dict.fromkeys(words.percent(found.get(each, Fraction())) for found in (before, after))
        if each in before or each in after:
            changes.append(f"{_grade_name(state.rules, each)} {' → '.join(shares)}")
    worst = next(iter(before))
    treated, untreated = (
        f"{words.percent(found.get(worst, Fraction()))} {_grade_name(state.rules, worst)}" for found in (after, before)
    )
    return treated, untreated, f"With one: {words.dotted(*changes)}."


def _grade_name(rules: Rules, grade: str) -> str:
    if grade != "lost":
        return grade
    leaving = any(rules.pack.wounds[row.gives[0].id].fate == "gone" for row in rules.tables[WOUNDS_TABLE].rows)
    return "dead or gone" if leaving else "dead"


def outcome_rule(state: State) -> Rule[[int, bool]] | None:
    return roll_for_wounds if season_with(state, "wounds") else None


def why_no_roll(state: State, member_id: int, owed: bool) -> str:
    member = state.get(Member, member_id)
    if not season_with(state, "wounds"):
        return OFF
    if member.fate:
        return f"{member.name} is no longer with {member.gang.name}."
    if owed or to_settle.owed(state, kind="casualty", member=member):
        return ""
    if track_of(state, member.gang) or member.gang.played_day != state.day:
        return f"Wounds are rolled once {member.gang.name} have finished today’s game."
    if member.down_day == state.day:
        return f"{member.name} already has an outcome for today."
    return f"{member.name} did not play today." if abilities.misses_game(state, member) else ""


@rule("roll_for_wounds", why_not=why_no_roll)
def roll_for_wounds(play: Play, member_id: int, owed: bool = False) -> str:
    """Also for someone whom the app did not know to be down, as after a game on paper."""
    member, rules = play.get(Member, member_id), play.rules
    if not (owed or to_settle.owed(play, kind="casualty", member=member)):
        member.down_day = play.day
        play.record(WentDown(member.gang_id, member.id))
    medic = _treat_first(play, member)
    bonus = wound_numbers(rules).med_pack_bonus if medic else 0
    die = rules.tables[WOUNDS_TABLE].die
    total = play.ask_of(member.gang).roll(f"wound:{member.id}", die, f"{member.name}: wounds", bonus)
    spared = is_spared(play, member)
    id, untreated = wound_at(rules, total, spared=spared), wound_at(rules, total - bonus, spared=spared)
    saved = bool(rules.pack.wounds[untreated].fate) and not rules.pack.wounds[id].fate
    if medic and saved:
        play.record(LifeSaved(medic.gang_id, medic.id, member.id))
    suffer(play, member, id, owed=owed, medic=medic, life_saved=saved, spared=id != wound_at(rules, total))
    return f"{member.name}, {rules.name(id)}"


def suffer(
    play: Play,
    member: Member,
    id: str,
    *,
    owed: bool = False,
    medic: Member | None = None,
    life_saved: bool = False,
    spared: bool = False,
) -> None:
    """A lasting wound that they already carry costs its days again, and no more."""
    wound = play.rules.pack.wounds[id]
    why = f"{member.name}: days out with {wound.name}"
    days = 0 if wound.fate else play.ask_of(member.gang).roll(f"days-out:{member.id}", wound.days, why)
    if lasting := wound.lasts and not wound.fate and id not in member.marks:
        marks.add(member, id)
    medic_id = medic.id if medic else None
    play.record(events.Wounded(member.gang_id, member.id, id, lasting, medic_id, life_saved, spared), remind=True)
    outcome = _FATES.get(wound.fate) or (Outcome("injured", days) if days > 0 else None)
    if outcome:
        casualties.record_outcome(play, member.id, outcome, owed)
    else:
        member.down = False
        if not owed:  # otherwise To settle has already removed its row
            to_settle.forget(play, to_settle.owed(play, kind="casualty", member=member))


def _treat_first(play: Play, patient: Member) -> Member | None:
    """The medic, if the player spends a med-pack on the roll."""
    bonus = wound_numbers(play.rules).med_pack_bonus
    if not bonus or not (medic := medics.medic_for(play, patient, 1)):
        return None
    treated, untreated, changes = _with_and_without(play, patient, bonus) if play.shows_questions else ("", "", "")
    options = [
        (True, Option("treat", f"Use a med-pack: {words.signed(bonus)}", treated, member_id=medic.id)),
        (False, Option("save", "Roll without", untreated)),
    ]
    why = f"{patient.name} rolls for wounds"
    if not play.ask.choose("treat-wound", why, options, f"{medics.on_hand(patient, medic)}\n{changes}"):
        return None
    medics.spend(play, patient, medic, 1)
    return medic


def why_no_new_wound(state: State, member_id: int, wound: str) -> str:
    member, entry = state.get(Member, member_id), state.rules.pack.wounds.get(wound)
    if not season_with(state, "wounds"):
        return OFF
    if not entry or not entry.lasts or entry.fate:
        return f"The rules have no lasting wound called “{wound}”."
    return f"{member.name} already has that." if wound in member.marks else ""


@rule("add_wound", why_not=why_no_new_wound)
def add_wound(play: Play, member_id: int, wound: str) -> str:
    """By hand, so it costs no days."""
    member = play.get(Member, member_id)
    marks.add(member, wound)
    play.record(events.MarkEdited(member.gang_id, member.id, wound, added=True))
    return f"{member.name}, {play.rules.name(wound)}"


def why_no_removal(state: State, member_id: int, mark: str) -> str:
    member = state.get(Member, member_id)
    return "" if mark in member.marks else f"{member.name} does not have that."


@rule("remove_mark", why_not=why_no_removal)
def remove_mark(play: Play, member_id: int, mark: str) -> str:
    """By hand. An advance can then be taken again."""
    member = play.get(Member, member_id)
    marks.remove(member, mark)
    advances.take_back_gift(play, member, mark)
    play.record(events.MarkEdited(member.gang_id, member.id, mark, added=False))
    return f"removing {play.rules.name(mark)}, {member.name}"
