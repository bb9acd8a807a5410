"""Advances. Two are rolled and saved, so that putting off the pick never rolls them again."""

from collections.abc import Collection

from zcampaign import words
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Call, Play, rule
from zcampaign.rulebook.milestones import lasting_effect
from zcampaign.rulebook.rolling import roll_row
from zcampaign.rulebook.rules import Rules
from zcampaign.season.growth import events, marks
from zcampaign.season.growth.experience import PROGRESS, Experience, Progress, experience_of
from zcampaign.season.growth.numbers import ADVANCES_TABLE
from zcampaign.season.record import season_with

_TO_PICK_FROM = 2


def next_quality(rules: Rules, member: Member) -> str:
    """Nothing at the top."""
    ids = list(rules.pack.qualities)
    return next((id for id in ids[ids.index(member.quality) + 1 :] if not rules.is_retired(id)), "")


def is_usable(rules: Rules, member: Member, id: str, besides: Collection[str] = ()) -> bool:
    """Whether an advance or a skill would do them good, or a table has a row that would."""
    if id in besides or id not in rules.entries or rules.is_retired(id):
        return False
    if table := rules.tables.get(id):
        return any(is_usable(rules, member, row.gives[0].id, besides) for row in table.rows)
    if skill := rules.pack.skills.get(id):
        held = _of_its_family(rules, member, id)
        return "coward" not in skill.effects and all("coward" in rules.pack.skills[each].effects for each in held)
    advance = rules.pack.advances.get(id)
    if not advance or (advance.most and member.marks.count(id) >= advance.most):
        return False
    return not advance.quality or bool(next_quality(rules, member))


def _of_its_family(rules: Rules, member: Member, skill: str) -> list[str]:
    return [each for each in member.skills if rules.skill_family(each) == rules.skill_family(skill)]


def describe(rules: Rules, member: Member, id: str) -> str:
    """What it would do for them."""
    if skill := rules.pack.skills.get(id):
        replaced = (f"no longer {rules.name(each)}" for each in _of_its_family(rules, member, id))
        return words.dotted("a skill", skill.text, *replaced)
    advance = rules.pack.advances[id]
    step = f"{rules.name(member.quality)} → {rules.name(next_quality(rules, member))}" if advance.quality else ""
    return words.dotted(step, lasting_effect(advance))


def still_offered(rules: Rules, member: Member, progress: Progress) -> list[str]:
    """One that was rolled can lose its use meanwhile, such as a skill that they are then taught."""
    return [id for id in progress.offered if is_usable(rules, member, id)]


def needs_rolling(rules: Rules, member: Member, offered: list[str]) -> bool:
    return len(offered) < _TO_PICK_FROM and is_usable(rules, member, ADVANCES_TABLE, offered)


def why_not_with(rules: Rules, member: Member, experience: Experience) -> str:
    if member.fate:
        return f"{member.name} is no longer with {member.gang.name}."
    if not experience.advances_due:
        return f"{member.name} needs {experience.an_advance - experience.unspent} more XP."
    if still_offered(rules, member, experience.progress) or is_usable(rules, member, ADVANCES_TABLE):
        return ""
    return f"The advances table has nothing left for {member.name}."


def why_no_advance(state: State, member_id: int) -> str:
    if not season_with(state, "advancement"):
        return "Advancement is switched off."
    member = state.get(Member, member_id)
    return why_not_with(state.rules, member, experience_of(state, [member])[member.id])


@rule("advance", why_not=why_no_advance)
def advance(play: Play, member_id: int) -> str:
    """Rolls as one action, and picks as the next."""
    member, progress = play.get(Member, member_id), PROGRESS.get(play, member_id) or Progress()
    offered = still_offered(play.rules, member, progress)
    if not needs_rolling(play.rules, member, offered):
        options = [(id, Option(id, play.rules.title(id), describe(play.rules, member, id))) for id in offered]
        detail = "Pick one. If you close this, the same ones wait."
        picked = play.ask.choose(f"advance:{member.id}", f"{member.name} advances", options, detail, always=True)
        return _take(play, member, picked)
    while needs_rolling(play.rules, member, offered):
        offered.append(_roll(play, member, ADVANCES_TABLE, offered))
    progress.offered = tuple(offered)
    PROGRESS.put(play, member.id, progress)
    play.record(events.AdvancesRolled(member.gang_id, member.id, progress.offered))
    play.then = Call(advance, member_id)
    return f"rolling advances, {member.name}"


def _roll(play: Play, member: Member, table: str, besides: list[str]) -> str:
    """A row that is no use gives way to the next that is, so that real dice are never rolled over and over."""
    rules, rows = play.rules, play.rules.tables[table].rows
    what = f"{'second' if besides else 'first'} advance" if table == ADVANCES_TABLE else rules.name(table)
    at = rows.index(roll_row(rules, play.ask_of(member.gang), table, f"{member.name}: {what}"))
    ids = (row.gives[0].id for row in (*rows[at:], *rows[:at]))
    id = next(id for id in ids if is_usable(rules, member, id, besides))
    return _roll(play, member, id, besides) if id in rules.tables else id


def why_no_taking(state: State, member_id: int, advance: str) -> str:
    member = state.get(Member, member_id)
    offered = still_offered(state.rules, member, PROGRESS.get(state, member_id) or Progress())
    return why_no_advance(state, member_id) if advance in offered else f"That was not rolled for {member.name}."


@rule("take_advance", why_not=why_no_taking)
def take_advance(play: Play, member_id: int, advance: str) -> str:
    return _take(play, play.get(Member, member_id), advance)


def _take(play: Play, member: Member, advance: str) -> str:
    rules, quality, progress = play.rules, "", PROGRESS.get(play, member.id) or Progress()
    if advance in rules.pack.skills:
        if replaced := _of_its_family(rules, member, advance):
            progress.replaced[advance] = replaced
        member.skills = [*(each for each in member.skills if each not in replaced), advance]
    elif rules.pack.advances[advance].quality:
        member.quality = quality = next_quality(rules, member)
    marks.add(member, advance)
    progress.offered = ()
    PROGRESS.put(play, member.id, progress)
    play.record(events.Advanced(member.gang_id, member.id, advance, quality))
    return f"advancing {member.name}"


def take_back_gift(play: Play, member: Member, mark: str) -> None:
    """The skill or the step of Quality, if that mark gave one and they still have it."""
    rules = play.rules
    if mark in member.skills:
        progress = PROGRESS.get(play, member.id) or Progress()
        member.skills = [*(each for each in member.skills if each != mark), *progress.replaced.pop(mark, ())]
        PROGRESS.put(play, member.id, progress)
    elif mark in rules.pack.advances and rules.pack.advances[mark].quality:
        ids = list(rules.pack.qualities)
        lower = [id for id in ids[: ids.index(member.quality)] if not rules.is_retired(id)]
        member.quality = lower[-1] if lower else member.quality
