"""Lessons: a Teacher passes on a skill, or learns one."""

from collections.abc import Iterable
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
from zcampaign.errors import Refusal
from zcampaign.play.gangs import abilities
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

    giver_id: int  # of the latest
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
    return [bonus for bonus in (earlier, int(has_skill(state.rules, learner, "clever"))) if bonus]


def lesson_chance(state: State, learner: Member, earlier: int) -> Fraction:
    numbers = state.rules.numbers
    needed = numbers.lesson_needs - sum(lesson_bonuses(state, learner, earlier))
    return chance_of_at_least(parse(numbers.lesson_die), needed)


def subjects(rules: Rules, giver: Member, learner: Member) -> list[str]:
    """What one can get from the other. A skill that comes in grades is known by its table."""
    if giver is learner or not (has_skill(rules, giver, "teacher") or has_skill(rules, learner, "teacher")):
        return []
    skills = rules.pack.skills
    offered = [skills[id].family or id for id in giver.skills if skills[id].taught]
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
    rules = state.rules
    losses = []
    for member in pair:
        lost = [id for id in member.skills if "coward" not in rules.pack.skills[id].effects]
        if rules.switched_on("lessons-take-backgrounds") and rules.pack.backgrounds[member.background].effects:
            lost.append(member.background)
        losses += [f"{member.name} loses {words.listed(map(rules.name, lost))}"] if lost else []
    return "; ".join(losses)


def possible_lessons(state: State, gang: Gang, everyone: list[Member]) -> dict[Member, list[tuple[Member, str]]]:
    """For each learner, who could give what: in all the pairs that have a member of this gang."""
    free = [member for member in everyone if not why_not_free(state, member)]
    teachers = [member for member in free if has_skill(state.rules, member, "teacher")]
    own = [member for member in free if member.gang is gang]
    lessons: dict[Member, list[tuple[Member, str]]] = {}
    for learner in sorted(free, key=lambda member: member.gang is not gang):
        givers = (free if learner in teachers else teachers) if learner.gang is gang else own
        if offers := [(giver, skill) for giver in givers for skill in subjects(state.rules, giver, learner)]:
            lessons[learner] = offers
    return lessons


@rule("arrange_lesson")
def arrange_lesson(play: Play, gang_id: int) -> str:
    gang = play.gang(gang_id)
    if attendance.has_acted(play, gang):
        raise Refusal(_too_late(gang))
    lessons = possible_lessons(play, gang, [member for each in _gangs_to_pair(play, gang) for member in each.members])
    if not lessons:
        raise Refusal(f"No lesson is possible for {gang.name}: it takes a Teacher who is free, and a skill to pass on.")
    people = [(each, Option(str(each.id), each.name, "" if each.gang is gang else each.gang.name)) for each in lessons]
    learner = play.ask.choose("learner", f"{gang.name}: who learns?", people, always=True)
    earlier = {course.skill: course.lessons for course in courses(play, [learner])}
    options = []
    for giver, skill in lessons[learner]:
        chance = words.percent(lesson_chance(play, learner, earlier.get(skill, 0)))
        label = f"{words.capital(subject_name(play.rules, skill))}, from {giver.name}"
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
    if len(gangs) > _GANGS_AT_ONCE:
        options = [
            ([gang], Option("own", "Their own people")),
            *(([gang, other], Option(str(other.id), other.name)) for other in gangs if other is not gang),
        ]
        gangs = play.ask.choose("lesson-with", f"{gang.name}: a lesson with whom?", options)
    play.read_parts(gangs, "members")
    return gangs


@rule("give_lesson")
def give_lesson(play: Play, giver_id: int, learner_id: int, skill: str) -> str:
    giver, learner = play.get(Member, giver_id), play.get(Member, learner_id)
    rules, ask = play.rules, play.ask_of(learner.gang)
    if reason := why_not_free(play, giver) or why_not_free(play, learner):
        raise Refusal(reason)
    if skill not in subjects(rules, giver, learner):
        raise Refusal(f"{giver.name} cannot teach {learner.name} that.")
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
    play.record(
        LessonGiven(learner.gang_id, learner.id, giver.id, giver.gang_id, skill, lesson.learnt, face, tuple(bonuses))
    )
    if giver.gang is not learner.gang:
        play.note(f"{giver.name} gives a lesson to {learner.name} of {learner.gang.name}", giver.gang)
    if losses:
        play.note(f"For today, {losses}", learner.gang)
    return f"lesson, {learner.name}"


def _can_learn(rules: Rules, learner: Member, skill: str) -> bool:
    skills = rules.pack.skills
    if skill in skills and "coward" in skills[skill].effects:
        return skill in learner.skills
    family = (skills[skill].family or skill) if skill in skills else skill
    return all((skills[id].family or id) != family for id in learner.skills)
