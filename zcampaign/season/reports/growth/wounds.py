"""A ganger's wounds, and what can be done about them."""

from zcampaign import words
from zcampaign.art.badges import Badge, Chip
from zcampaign.campaign import ledger
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.engine import to_settle
from zcampaign.engine.calls import Call
from zcampaign.engine.events import happened
from zcampaign.engine.offers import Group, Offer, Offers, offer
from zcampaign.play.gangs import abilities, names
from zcampaign.play.wrap_up.events import FoundFit, LossReversed
from zcampaign.reports.careers.extras import WOUNDS, Section, Step, StepRow
from zcampaign.reports.gangs.members import person, portrait
from zcampaign.reports.views import Pictured
from zcampaign.rulebook.milestones import lasting_effect, what_it_does
from zcampaign.rulebook.rules import MED_PACK, Rules
from zcampaign.season.growth import marks, medics, wounds
from zcampaign.season.growth.events import Wounded
from zcampaign.season.growth.numbers import wound_numbers
from zcampaign.season.record import season_with


def wound_badge(rules: Rules, id: str) -> Badge:
    tones = {"scar": "good", "scratch": "good", "lost": "muted"}
    return Badge(rules.icon(id), tones.get(wounds.grade(rules.pack.wounds[id]), "bad"))


def wound_lines(rules: Rules, member: Member) -> tuple[Pictured, ...]:
    """“Bad knee: Move −2 cm”."""
    carried = ((id, rules.pack.wounds[id]) for id in marks.wounds_of(rules, member))
    return tuple(
        Pictured(f"{rules.title(id)}: {lasting_effect(wound)}", "good" if wound.scar else "bad", wound_badge(rules, id))
        for id, wound in carried
        if wound.lasts
    )


def treatments(state: State, member: Member) -> tuple[Offer, ...]:
    """Each says what it costs and what it gives."""
    rules, numbers = state.rules, wound_numbers(state.rules)
    offers = []
    if not member.fate and (days := medics.days_saved(state, member)):
        label = f"Back {words.counted(days, 'day')} sooner: {rules.amount(MED_PACK, 1)}"
        offers.append(offer(state, label, Call(medics.nurse, member.id), icon="medical-bag"))
    for id in marks.wounds_of(rules, member) if not member.fate else ():
        if not rules.pack.wounds[id].scar:
            label = f"Mend {rules.name(id)}: {rules.amount(MED_PACK, numbers.med_packs_to_operate)}"
            if rest := numbers.days_after_operation:
                label += f", {words.counted(rest, 'day')} out"
            offers.append(offer(state, label, Call(medics.operate, member.id, id), icon="needle"))
    return tuple(offers)


def treatments_in(state: State, gang_id: int) -> tuple[Offer, ...]:
    """Those that the gang can pay for now."""
    gang = state.gang(gang_id)
    if not ledger.stock(gang, MED_PACK) or not season_with(state, "wounds"):
        return ()
    return tuple(each for member in abilities.living(gang) for each in treatments(state, member) if not each.why_not)


def roll_offer(state: State, member: Member, label: str = "Roll for wounds") -> Offer:
    return offer(state, label, Call(wounds.roll_for_wounds, member.id), primary=True, icon="dice-d20")


def by_hand(state: State, member: Member) -> Offers:
    rules = state.rules
    lasting = [(id, each) for id, each in rules.pack.wounds.items() if each.lasts and not (each.retired or each.fate)]
    adding = tuple(
        offer(
            state, f"{rules.title(id)}: {lasting_effect(each)}", Call(wounds.add_wound, member.id, id), icon=each.icon
        )
        for id, each in lasting
    )
    removing = (
        offer(state, f"Remove {rules.name(id)}", Call(wounds.remove_mark, member.id, id), icon="close")
        for id in marks.wounds_of(rules, member)
    )
    return Group("Add a wound or scar", adding, "bandage"), *removing


def wound_offers(state: State, member: Member) -> Offers:
    """For a member's menu."""
    if member.fate or not season_with(state, "wounds"):
        return ()
    offers: Offers = roll_offer(state, member), *treatments(state, member), Group("", by_hand(state, member))
    return (Group("Wounds", offers, "bandage"),)


def wounds_section(state: State, member: Member) -> tuple[Section, ...]:
    if not season_with(state, "wounds") or not (lines := wound_lines(state.rules, member)):
        return ()
    return (Section("Wounds and scars", lines, treatments(state, member)),)


def wounds_step(state: State, gang_id: int) -> Step | None:
    """Those who have yet to roll, those who have, and those whom a med-pack would help."""
    if not season_with(state, "wounds"):
        return None
    gang = state.gang(gang_id)
    owing = {row.member_id for row in to_settle.owed(state, gang, "casualty")}
    tonight = happened(state, Wounded, FoundFit, LossReversed, first_day=state.day, gang_id=gang_id)
    rolled = {event.member_id: event.wound if isinstance(event, Wounded) else "" for _, _, event in tonight}
    rest = [member for member in gang.members if member.id not in owing]
    rows = [_to_roll(state, member) for member in gang.members if member.id in owing]
    rows += [
        _hurt(state, member, rolled.get(member.id, ""))
        for member in rest
        if rolled.get(member.id) or any(not each.why_not for each in treatments(state, member))
    ]
    rolls = (roll_offer(state, member, names.told_apart(member)) for member in rest if not member.fate)
    if others := [each for each in rolls if not each.why_not]:
        title = "Anyone else?" if rows else "Nobody is down"
        text = "After a game on paper, say who was."
        rows.append(StepRow(0, Badge("account-injury", "muted"), title, text, (Group("Who was down", tuple(others)),)))
    text = f"{state.rules.amount(MED_PACK, ledger.stock(gang, MED_PACK))} in the stores"
    return Step(WOUNDS, "Wounds", Badge("bandage", "bad"), text, tuple(rows), waiting=bool(owing))


def _to_roll(state: State, member: Member) -> StepRow:
    chances = wounds.chances_in_words(state, member)
    return StepRow(member.id, portrait(member), names.told_apart(member), chances, (roll_offer(state, member),))


def _hurt(state: State, member: Member, rolled: str) -> StepRow:
    rules, who = state.rules, person(state, member)
    text = words.dotted(*(remark.text for remark in who.status))
    chips = [
        Chip(line.picture, line.text, line.tone)
        for line in wound_lines(rules, member)
        if isinstance(line.picture, Badge)
    ]
    if rolled:
        wound = rules.pack.wounds[rolled]
        text = words.dotted(wound.note, text) or what_it_does(wound)
        chips += [] if wound.lasts else [Chip(badge := wound_badge(rules, rolled), rules.title(rolled), badge.colour)]
    offers = (Group("Treat with med-packs", ways, "medical-bag"),) if (ways := treatments(state, member)) else ()
    return StepRow(member.id, who.portrait, who.label, text, offers, tuple(chips))
