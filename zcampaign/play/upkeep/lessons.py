"""Lessons: a Teacher passes on a skill, or learns one."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

from sqlalchemy import bindparam, select

from zcampaign import words
from zcampaign.campaign.models import Gang, Lesson, Member
from zcampaign.campaign.state import State
from zcampaign.dice.notation import parse
from zcampaign.dice.odds import chance_of_at_least
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Play, rule
from zcampaign.play.gangs import abilities, names
from zcampaign.play.gangs.abilities import has_skill
from zcampaign.play.gangs.survivors import gain_skill
from zcampaign.play.upkeep import attendance
from zcampaign.play.upkeep.events import LessonGiven
from zcampaign.play.upkeep.wording import subject_name
from zcampaign.rulebook.rules import Rules

_GANGS_AT_ONCE = 9
_LESSONS = select(Lesson.giver_id, Lesson.learner_id, Lesson.skill, Lesson.learnt).order_by(Lesson.id)
_LESSONS = _LESSONS.where(Lesson.learner_id.in_(bindparam("learners")))


class Course(NamedTuple):
    """A learner's unfinished run of lessons on one skill."""

    giver_id: int  # who gave the latest lesson
    learner_id: int
    skill: str
    lessons: int


def courses(state: State, learners: Iterable[Member]) -> list[Course]:
    by_id = {learner.id: learner for learner in learners}
    under_way: dict[tuple[int, str], Course] = {}
    for giver_id, learner_id, skill, learnt in state.session.execute(_LESSONS, {"learners": list(by_id)}):
        earlier = under_way.pop((learner_id, skill), None)
        if not learnt:
            under_way[learner_id, skill] = Course(giver_id, learner_id, skill, earlier.lessons + 1 if earlier else 1)
    return [each for each in under_way.values() if _can_learn(state.rules, by_id[each.learner_id], each.skill)]


def lesson_bonuses(state: State, learner: Member, earlier: int) -> list[int]:
    """+1 for each earlier lesson of the course, and +1 for being Clever."""
    clever = 1 if has_skill(state.rules, learner, "clever") else 0
    return [bonus for bonus in (earlier, clever) if bonus]


def lesson_chance(state: State, learner: Member, earlier: int) -> Fraction:
    numbers = state.rules.numbers
    needed = numbers.lesson_needs - sum(lesson_bonuses(state, learner, earlier))
    return chance_of_at_least(parse(numbers.lesson_die), needed)


def subjects(rules: Rules, giver: Member, learner: Member) -> list[str]:
    """What the giver can teach the learner. A skill that comes in grades is named by its family."""
    if giver is learner or not (has_skill(rules, giver, "teacher") or has_skill(rules, learner, "teacher")):
        return []
    skills = rules.pack.skills
    offered = [rules.skill_family(id) for id in giver.skills if skills[id].taught]
    if has_skill(rules, giver, "teacher") and has_skill(rules, giver, "leader"):
        offered += [id for id, skill in skills.items() if {"coward", "brave"} & set(skill.effects)]
    return [skill for skill in offered if _can_learn(rules, learner, skill)]


def why_not_free(state: State, member: Member) -> str:
    gang = member.gang
    if member.fate or gang.retired_day is not None or gang.attendance == "absent":
        return f"{member.name} is not here today."
    if abilities.is_injured(state, member):
        return f"{member.name} is injured."
    if gang.played_day == state.day:
        return f"Lessons come before the game, and {gang.name} have played today’s."
    if attendance.has_acted(state, gang):
        return _too_late(gang)
    return f"{member.name} has had a lesson today." if abilities.in_lesson(state, member) else ""


def _too_late(gang: Gang) -> str:
    return f"Lessons come before the game, and {gang.name} have already acted in today’s."


def lost_tonight(state: State, *pair: Member) -> str:
    """What a lesson costs these members for today's game, in words."""
    rules = state.rules
    losses = []
    for member in pair:
        lost = [id for id in member.skills if "coward" not in rules.pack.skills[id].effects]
        if rules.switched_on("lessons-take-backgrounds") and rules.pack.backgrounds[member.background].effects:
            lost.append(member.background)
        if lost:
            losses.append(f"{member.name} loses {words.listed(map(rules.name, lost))}")
    return "; ".join(losses)


def _possible_lessons(state: State, gang: Gang, gangs: list[Gang]) -> Iterator[tuple[Member, Member, str]]:
    """Each learner, giver and subject among these gangs, where at least one of the pair is in `gang`."""
    state.read_parts(gangs, "members")
    free = [member for each in gangs for member in each.members if not why_not_free(state, member)]
    teachers = [member for member in free if has_skill(state.rules, member, "teacher")]
    own = [member for member in free if member.gang is gang]
    for learner in sorted(free, key=lambda member: member.gang is not gang):
        givers = (free if learner in teachers else teachers) if learner.gang is gang else own
        yield from ((learner, giver, skill) for giver in givers for skill in subjects(state.rules, giver, learner))


def _can_pair(state: State, gang: Gang, other: Gang) -> bool:
    """Whether a lesson is possible within `gang`, or between it and the other."""
    return any(_possible_lessons(state, gang, [gang] if other is gang else [gang, other]))


def why_no_arranging(state: State, gang_id: int) -> str:
    gang = state.gang(gang_id)
    if attendance.has_acted(state, gang):
        return _too_late(gang)
    # Its own people are tried first, which often saves reading every other gang.
    if _can_pair(state, gang, gang) or any(_possible_lessons(state, gang, state.gangs())):
        return ""
    return f"No lesson is possible for {gang.name}: it takes a Teacher who is free, and a skill to pass on."


@rule("arrange_lesson", why_not=why_no_arranging)
def arrange_lesson(play: Play, gang_id: int) -> str:
    gang = play.gang(gang_id)
    lessons: dict[Member, list[tuple[Member, str]]] = defaultdict(list)
    for learner, giver, skill in _possible_lessons(play, gang, _gangs_to_pair(play, gang)):
        lessons[learner].append((giver, skill))
    people = [(each, abilities.as_option(each, "" if each.gang is gang else each.gang.name)) for each in lessons]
    learner = play.ask.choose("learner", f"{gang.name}: who learns?", people, always=True)
    earlier = {course.skill: course.lessons for course in courses(play, [learner])}
    options = []
    for giver, skill in lessons[learner]:
        chance = words.percent(lesson_chance(play, learner, earlier.get(skill, 0)))
        label = f"{words.capital(subject_name(play.rules, skill))}, from {names.told_apart(giver)}"
        options.append(
            ((giver, skill), Option(f"{giver.id}-{skill}", label, words.dotted(chance, lost_tonight(play, giver))))
        )
    warning = f"Pass or fail, both lose their skills for today’s game. {lost_tonight(play, learner)}"
    giver, skill = play.ask.choose(
        f"subject:{learner.id}", f"What does {learner.name} learn?", options, warning.strip(), always=True
    )
    return give_lesson(play, giver.id, learner.id, skill)


def _gangs_to_pair(play: Play, gang: Gang) -> list[Gang]:
    """In a big convoy the other gang is picked first, or there would be hundreds of pairs to choose from."""
    gangs = play.gangs()
    if len(gangs) <= _GANGS_AT_ONCE:
        return gangs
    own_people = _can_pair(play, gang, gang)
    options = [([gang], Option("own", "Their own people"))] if own_people else []
    for other in gangs:
        if other is not gang and (own_people or _can_pair(play, gang, other)):
            options.append(([gang, other], Option(str(other.id), other.name)))
    return play.ask.choose("lesson-with", f"{gang.name}: a lesson with whom?", options, always=True)


def why_no_lesson(state: State, giver_id: int, learner_id: int, skill: str) -> str:
    giver, learner = state.get(Member, giver_id), state.get(Member, learner_id)
    if reason := why_not_free(state, giver) or why_not_free(state, learner):
        return reason
    return "" if skill in subjects(state.rules, giver, learner) else f"{giver.name} cannot teach {learner.name} that."


@rule("give_lesson", why_not=why_no_lesson)
def give_lesson(play: Play, giver_id: int, learner_id: int, skill: str) -> str:
    giver, learner = play.get(Member, giver_id), play.get(Member, learner_id)
    rules, ask = play.rules, play.ask_of(learner.gang)
    subject, losses = subject_name(rules, skill), lost_tonight(play, giver, learner)
    earlier = sum(course.lessons for course in courses(play, [learner]) if course.skill == skill)
    bonuses = lesson_bonuses(play, learner, earlier)
    needed = rules.numbers.lesson_needs - sum(bonuses)
    face = ask.roll("lesson", rules.numbers.lesson_die, f"{learner.name} learns {subject} on {needed}+")
    lesson = play.add(
        Lesson(day=play.day, giver_id=giver.id, learner_id=learner.id, skill=skill, learnt=face >= needed)
    )
    if lesson.learnt and skill in learner.skills:
        learner.skills = [each for each in learner.skills if each != skill]
    elif lesson.learnt:
        learner.skills = [*learner.skills, gain_skill(rules, ask, skill, learner.name)]
    giver.lesson_day = learner.lesson_day = play.day
    given = LessonGiven(
        learner.gang_id, learner.id, giver.id, giver.gang_id, skill, lesson.learnt, face, tuple(bonuses)
    )
    play.record(given, remind=True)
    if giver.gang is not learner.gang:
        play.note(f"{giver.name} gives a lesson to {learner.name} of {learner.gang.name}", giver.gang)
    if losses:
        play.remind(f"For today, {losses}", learner.gang)
    return f"lesson, {learner.name}"


def _can_learn(rules: Rules, learner: Member, skill: str) -> bool:
    skills = rules.pack.skills
    if skill in skills and "coward" in skills[skill].effects:
        return skill in learner.skills
    return rules.skill_family(skill) not in map(rules.skill_family, learner.skills)
