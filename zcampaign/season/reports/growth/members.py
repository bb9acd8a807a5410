"""What wounds and advances add to a member's card, menu and career page."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from zcampaign.art.badges import Badge
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.engine.events import Event, happened
from zcampaign.engine.offers import Offers
from zcampaign.reports.careers.extras import CardExtra, Moment, Section
from zcampaign.reports.careers.whole_stories import members_in
from zcampaign.rulebook.milestones import lasting_effect
from zcampaign.season.growth import events
from zcampaign.season.growth.experience import experience_of
from zcampaign.season.record import season_with
from zcampaign.season.reports.growth import advances, wounds

_IN_LIFE = (events.Wounded, events.WoundHealed, events.MarkEdited, events.Advanced)
_AFTER_DEATH = (events.Rose, events.LaidToRest)


def card_extras(state: State, members: Sequence[Member]) -> dict[int, CardExtra]:
    rules, wounds_on = state.rules, season_with(state, "wounds")
    living = [member for member in members if not member.fate]
    experience = experience_of(state, living) if season_with(state, "advancement") else {}
    extras = {}
    for member in living:
        lines = wounds.wound_lines(rules, member) if wounds_on else ()
        if own := experience.get(member.id):
            advance = advances.advance_offer(rules, member, own)
            offers = () if advance.why_not else (advance,)
            extras[member.id] = CardExtra(advances.bar(own), offers, lines + advances.advance_lines(rules, member))
        else:
            extras[member.id] = CardExtra(lines=lines)
    return extras


def member_offers(state: State, member_id: int) -> Offers:
    member = state.get(Member, member_id)
    return *advances.advance_offers(state, member), *wounds.wound_offers(state, member)


def career_sections(state: State, member: Member) -> tuple[Section, ...]:
    return *wounds.wounds_section(state, member), *advances.experience_section(state, member)


def career_moments(state: State, member: Member, first_day: int, last_day: int) -> Iterator[Moment]:
    kinds = _AFTER_DEATH if member.fate_day and first_day > member.fate_day else (*_IN_LIFE, *_AFTER_DEATH)
    for day, _, event in happened(state, *kinds, first_day=first_day, last_day=last_day):
        if told := _told(state, member, event):
            yield Moment(day, *told)


def everyones_moments(state: State) -> dict[int, list[Moment]]:
    """By member's id, from one pass over the whole campaign."""
    moments: dict[int, list[Moment]] = defaultdict(list)
    for day, _, event in happened(state, *_IN_LIFE, *_AFTER_DEATH):
        for id in members_in(event):
            if told := _told(state, state.get(Member, id), event):
                moments[id].append(Moment(day, *told))
    return moments


def _told(state: State, member: Member, event: Event) -> tuple[Badge, str] | None:
    """None if it is no part of this member's story."""
    rules = state.rules

    def name(member_id: int | None) -> str:
        return state.get(Member, member_id).name if member_id else state.gang(event.gang_id or 0).name

    match event:
        case events.Wounded(member_id=member.id):
            wound = rules.pack.wounds[event.wound]
            effect = f": {lasting_effect(wound)}" if event.lasting else ""
            saved = f"{name(event.medic_id)} saved their life." if event.life_saved else wound.note
            return wounds.wound_badge(rules, event.wound), f"{rules.title(event.wound)}{effect}. {saved}".strip()
        case events.Wounded(medic_id=member.id, life_saved=True):
            return Badge("medical-bag", "good"), f"Saved the life of {name(event.member_id)}"
        case events.WoundHealed(member_id=member.id):
            return Badge("needle", "good"), f"{rules.title(event.wound)} mended by {name(event.medic_id)}"
        case events.WoundHealed(medic_id=member.id):
            return Badge("needle", "good"), f"Operated on {name(event.member_id)}"
        case events.MarkEdited(member_id=member.id):
            return Badge(
                "pencil", "muted"
            ), f"{rules.title(event.mark)} {'added' if event.added else 'removed'} by hand"
        case events.Advanced(member_id=member.id):
            text = f"Became {rules.name(event.quality)}" if event.quality else f"Advanced: {rules.name(event.advance)}"
            return Badge(rules.icon(event.quality or event.advance), "good"), text
        case events.Rose(member_id=member.id):
            return Badge("zombie", "bad"), "Was seen again, walking with the dead"
        case events.LaidToRest(dead_id=member.id):
            return Badge("grave-stone", "muted"), f"Put to rest by {name(event.member_id)}"
        case events.LaidToRest(member_id=member.id):
            return Badge("grave-stone", "muted"), f"Put {name(event.dead_id)} to rest"
    return None
