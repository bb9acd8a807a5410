"""A ganger's career page."""

from collections.abc import Iterator

from sqlalchemy import bindparam, select

from zcampaign import words
from zcampaign.art import badges
from zcampaign.art.badges import Badge, Chip
from zcampaign.campaign.models import Lesson, Member, Transfer
from zcampaign.campaign.state import State
from zcampaign.engine import sockets
from zcampaign.engine.offers import Field, Form, Offers, form_offer
from zcampaign.play.careers.epitaphs import write_epitaph
from zcampaign.play.upkeep import wording
from zcampaign.reports.careers.cards import NOT_IN_FORMAT_1, CareerCard, career_cards
from zcampaign.reports.careers.extras import Section
from zcampaign.reports.careers.member_story import BADGES, TRADED, beginning_of, end_of, story_of
from zcampaign.reports.careers.page import CareerPage, Tally
from zcampaign.reports.gangs.members import person
from zcampaign.reports.views import Pictured, Remark

_TITLES = {
    "games": "Games",
    "zombies": "Zombies",
    "finds": "Finds",
    "objectives": "Objectives",
    "lives_saved": "Lives saved",
    "doors": "Doors",
    "stripped": "Stripped",
    "lessons_given": "Lessons given",
    "lessons_taken": "Lessons taken",
    "injuries": "Injuries",
}
_LATEST = 12
_LEARNT = (
    select(Lesson)
    .where(Lesson.learnt, bindparam("member").in_([Lesson.learner_id, Lesson.giver_id]))
    .order_by(Lesson.id.desc())
    .limit(_LATEST)
)
_TRANSFERS = select(Transfer).filter_by(member_id=bindparam("member")).order_by(Transfer.id.desc()).limit(_LATEST)


def member_career(state: State, member_id: int, page: int = 0) -> CareerPage:
    member, rules = state.get(Member, member_id), state.rules
    who, card, gang = person(state, member), career_cards(state, [member])[member.id], member.gang
    traits = (member.quality, member.background, *member.skills)
    status = Remark(words.dotted(*(each.text for each in who.status)), who.status[0].tone if who.status else "plain")
    sections = (*sockets.career_sections(state, member), _lessons(state, member), _trades(state, member))
    return CareerPage(
        name=who.label,
        picture=who.portrait,
        traits=(
            Chip(badges.emblem(gang.emblem, gang.colour), gang.name),
            *(Chip(Badge(rules.icon(id)), rules.name(id)) for id in traits),
            Chip(None, rules.name(member.age), "muted"),
        ),
        beginning=f"{beginning_of(state, member)} on day {member.joined_day}",
        status=Remark(end_of(state, member), "muted") if member.fate else status,
        tallies=tuple(tallies_of(card)),
        gaps=_gaps(card.since),
        sections=tuple(each for each in sections if each.lines or each.offers),
        story=story_of(state, member, page),
        epitaph=card.epitaph,
        offers=epitaph_offers(state, member_id),
        extra=card.extra,
    )


def epitaph_offers(state: State, member_id: int) -> Offers:
    """None for the living."""
    if not state.get(Member, member_id).fate:
        return ()
    return (
        form_offer(state, "Rewrite the epitaph…", write_epitaph, _epitaph_form, icon="feather", member_id=member_id),
    )


def _epitaph_form(state: State, member_id: int) -> Form:
    member = state.get(Member, member_id)
    field = Field("text", "Epitaph", "notes", career_cards(state, [member])[member_id].epitaph)
    return Form(f"For {member.name}", (field,), "Leave it empty, and one is made from their career.")


def tallies_of(card: CareerCard) -> Iterator[Tally]:
    for name, title in _TITLES.items():
        count = getattr(card.deeds, name)
        if card.since and name in NOT_IN_FORMAT_1:
            yield Tally(BADGES[name], title, count or None, f"since day {card.since}" if count else "not recorded")
        else:
            yield Tally(BADGES[name], title, count)


def _gaps(since: int | None) -> str:
    what = "zombies, objectives, lives saved, doors or vehicles stripped"
    return f"Before day {since} this campaign kept no count of {what}." if since else ""


def _lessons(state: State, member: Member) -> Section:
    lines = []
    for lesson in state.session.scalars(_LEARNT, {"member": member.id}).all():
        subject = wording.subject_name(state.rules, lesson.skill)
        if lesson.learner_id == member.id:
            text, badge = f"learnt {subject} from {state.get(Member, lesson.giver_id).name}", BADGES["lessons_taken"]
        else:
            text, badge = f"taught {state.get(Member, lesson.learner_id).name} {subject}", BADGES["lessons_given"]
        lines.append(Pictured(f"Day {lesson.day}: {text}", picture=badge))
    return Section("Lessons that stuck", tuple(lines))


def _trades(state: State, member: Member) -> Section:
    moves = (
        f"Day {each.day}: from {state.gang(each.giver_id).name} to {state.gang(each.taker_id).name}"
        for each in state.session.scalars(_TRANSFERS, {"member": member.id}).all()
    )
    return Section("Trades", tuple(Pictured(text, picture=TRADED) for text in moves))
