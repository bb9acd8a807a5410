"""A ganger's experience, and the advances that it buys."""

from collections import Counter

from zcampaign import words
from zcampaign.art.badges import Badge, Chip
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Call
from zcampaign.engine.events import happened
from zcampaign.engine.offers import Group, Offer, Offers, offer
from zcampaign.play.gangs import abilities, names
from zcampaign.play.gangs.events import MemberJoined
from zcampaign.reports.careers.extras import ADVANCES, Bar, Section, Step, StepRow
from zcampaign.reports.gangs.members import portrait
from zcampaign.reports.views import Pictured
from zcampaign.rulebook.milestones import lasting_effect, what_stays
from zcampaign.rulebook.rules import Rules
from zcampaign.season.growth import advances, marks, wounds
from zcampaign.season.growth.experience import Experience, experience_of
from zcampaign.season.record import season_with

_ICON = "star-plus"


def bar(experience: Experience) -> Bar:
    unspent, step = experience.unspent, experience.an_advance
    return Bar(min(unspent, step), step, f"{unspent}/{step} XP")


def advance_offer(rules: Rules, member: Member, experience: Experience) -> Offer:
    why_not = advances.why_not_with(rules, member, experience)
    return Offer("Advance", Call(advances.advance, member.id), why_not, primary=True, icon=_ICON)


def advances_due(state: State) -> tuple[Offer, ...]:
    """One offer for each ganger in the convoy who can advance."""
    if not season_with(state, "advancement"):
        return ()
    state.read_parts(gangs := state.gangs(), "members")
    members = [member for gang in gangs for member in abilities.living(gang)]
    found = experience_of(state, members)
    offers = (advance_offer(state.rules, each, found[each.id]) for each in members if found[each.id].advances_due)
    return tuple(each for each in offers if not each.why_not)


def founders_advances(state: State) -> list[int]:
    """How many each has taken or is due, of those who set out with their gang and are still with the convoy."""
    members = (member for gang in state.gangs(whole=True) for member in abilities.living(gang))
    found = {event.member_id for _, _, event in happened(state, MemberJoined) if event.origin == "survivor"}
    founders = [each for each in members if each.joined_day == each.gang.joined_day and each.id not in found]
    experience = experience_of(state, founders) if season_with(state, "advancement") else {}
    due = {id: each.advances_due for id, each in experience.items()}
    return [len(marks.advances_of(state.rules, each)) + due.get(each.id, 0) for each in founders]


def advance_lines(rules: Rules, member: Member, *, all_of_them: bool = False) -> tuple[Pictured, ...]:
    """Skills and steps of Quality have their own places on a card, so they come only with `all_of_them`."""
    lines = []
    for id, times in Counter(marks.advances_of(rules, member)).items():
        advance = rules.pack.advances.get(id)
        name, badge = rules.title(id) + (f" × {times}" if times > 1 else ""), Badge(rules.icon(id), "good")
        if advance and advance.lasts:
            lines.append(Pictured(f"{name}: {lasting_effect(advance, times)}", "good", badge))
        elif all_of_them:
            what = what_stays(advance) if advance else "a skill"
            lines.append(Pictured(": ".join(filter(None, (name, what))), "good", badge))
    return tuple(lines)


def advance_offers(state: State, member: Member) -> Offers:
    """For a member's menu."""
    if member.fate or not season_with(state, "advancement"):
        return ()
    taken = tuple(
        offer(state, state.rules.title(id), Call(wounds.remove_mark, member.id, id), icon=state.rules.icon(id))
        for id in dict.fromkeys(marks.advances_of(state.rules, member))
    )
    advance = advance_offer(state.rules, member, experience_of(state, [member])[member.id])
    return (advance, Group("Take back an advance", taken)) if taken else (advance,)


def experience_section(state: State, member: Member) -> tuple[Section, ...]:
    """Where each point came from, and what it has bought."""
    if not season_with(state, "advancement"):
        return ()
    experience = experience_of(state, [member])[member.id]
    progress = experience.progress
    causes = (
        (progress.games, "dice-multiple", "from games"),
        (progress.finds, "magnify", "from finds"),
        (progress.zombies, "zombie", "from zombies"),
        (progress.objectives, "bullseye-arrow", "from objectives"),
        (member.experience, "pencil", "typed by hand"),
    )
    lines = [
        Pictured(f"{points} XP {cause}", "plain", Badge(icon, "muted")) for points, icon, cause in causes if points
    ]
    lines += advance_lines(state.rules, member, all_of_them=True)
    return (Section(f"Experience: {experience.total} XP", tuple(lines)),) if lines else ()


def advances_step(state: State, gang_id: int) -> Step | None:
    if not season_with(state, "advancement"):
        return None
    members = abilities.living(state.gang(gang_id))
    found = experience_of(state, members)
    rows = tuple(_row(state.rules, member, found[member.id]) for member in members if found[member.id].advances_due)
    text = "An advance can wait."
    if members and not rows:
        closest = max(members, key=lambda member: found[member.id].unspent)
        text = f"Nobody can advance yet. {closest.name} is closest, with {bar(found[closest.id]).text}."
    waiting = any(isinstance(each, Offer) and not each.why_not for row in rows for each in row.offers)
    return Step(ADVANCES, "Advances", Badge(_ICON, "amber"), text, rows, waiting)


def _row(rules: Rules, member: Member, experience: Experience) -> StepRow:
    offered = advances.still_offered(rules, member, experience.progress)
    due = experience.advances_due
    text = words.dotted(bar(experience).text, f"{due} advances" if due > 1 else "")
    if not offered or advances.needs_rolling(rules, member, offered):
        return StepRow(
            member.id, portrait(member), names.told_apart(member), text, (advance_offer(rules, member, experience),)
        )
    picks = tuple(
        Offer(rules.title(id), Call(advances.take_advance, member.id, id), icon=rules.icon(id)) for id in offered
    )
    chips = tuple(Chip(Badge(rules.icon(id), "good"), advances.describe(rules, member, id)) for id in offered)
    return StepRow(member.id, portrait(member), names.told_apart(member), text, picks, chips)
