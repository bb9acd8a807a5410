"""All about the locals, for their panel on Table."""

from zcampaign import words
from zcampaign.art import badges
from zcampaign.art.badges import Badge, Chip
from zcampaign.campaign.changes import reads, reads_all_but
from zcampaign.campaign.models import Game, Gang, Scenario
from zcampaign.campaign.state import State
from zcampaign.engine.offers import Group, Offer, Offers
from zcampaign.play.table.locals.events import CAUSES
from zcampaign.play.table.locals.side import Side, side_of
from zcampaign.reports.table.game import CHANGED_BY_NOISE
from zcampaign.reports.table.locals import offers, wording
from zcampaign.reports.views import View
from zcampaign.rulebook.locals import describe_order, describe_person


class PersonView(View, frozen=True):
    """One who is standing, or all of them who have no name."""

    index: int  # for `down_offers`
    name: str
    icon: str


class MoodView(View, frozen=True):
    gang: Chip
    mood: Chip
    why: str
    offers: Offers


class LocalsView(View, frozen=True):
    name: str
    strength: str  # "3 of 4 standing"; empty if they are not counted
    now: str
    orders: str
    notes: str
    tools: Offers
    people: tuple[PersonView, ...] = ()
    out: tuple[Chip, ...] = ()  # who is down, or has joined a gang
    moods: tuple[MoodView, ...] = ()
    gang: str = ""  # whose `dealings` they are
    dealings: tuple[Offer, ...] = ()


@reads(Game, Scenario)
def has_locals(state: State) -> bool:
    return side_of(state) is not None


@reads_all_but(*CHANGED_BY_NOISE)
def locals_view(state: State, gang_id: int) -> LocalsView | None:
    if not (side := side_of(state)):
        return None
    written, now = side.written, " ".join(wording.instructions(side))
    notes = "" if written.notes in now else written.notes
    orders = words.dotted(*(describe_order(order, side.building_names()) for order in written.orders))
    tools: Offers = (Group("Run by", offers.runner_offers(side), "account-switch"), *offers.upkeep_offers(side))
    if not written.people:
        return LocalsView(side.name, "", now, orders, notes, tools)
    gangs = side.gangs()
    picked = next((gang for gang in gangs if gang.id == gang_id and side.on_table), None)
    offences = [each for each in offers.offence_offers(side, picked) if not each.why_not] if picked else []
    return LocalsView(
        side.name,
        f"{len(side.standing)} of {written.people} standing",
        now,
        orders,
        notes,
        (*tools, offers.leave_offer(state)),
        tuple(_person(side, index) for index in offers.told_apart(side)) if side.on_table else (),
        (*_out(side, side.progress.down, "down", "account-injury"), *_out(side, side.progress.recruited, "recruited")),
        tuple(_mood(side, gang) for gang in gangs),
        picked.name if picked else "",
        (*offers.dealing_offers(side, picked), *offences) if picked else (),
    )


def _person(side: Side, index: int) -> PersonView:
    rules = side.state.rules
    if person := side.person(index):
        icon = rules.icon(person.weapon) if person.weapon else "account"
        return PersonView(index, describe_person(rules, person), icon)
    count = sum(not side.person(each) for each in side.standing)
    name = words.counted(count, "other") if side.written.named else words.counted(count, "person", "people")
    return PersonView(index, name, "account-group")


def _out(side: Side, indexes: list[int], fate: str, icon: str = "account-arrow-right") -> list[Chip]:
    names = [person.name for index in indexes if (person := side.person(index))]
    names += [str(len(indexes) - len(names))] if len(indexes) > len(names) else []
    return [Chip(Badge(icon, "muted"), f"{name} {fate}", "muted") for name in names]


def _mood(side: Side, gang: Gang) -> MoodView:
    attitude = side.attitude(gang.id)
    warned = "warned" if attitude.warned_turn and attitude.mood == "wary" else ""
    return MoodView(
        Chip(badges.emblem(gang.emblem, gang.colour), gang.name),
        Chip(wording.MOOD_BADGES[attitude.mood], words.capital(attitude.mood)),
        words.dotted(CAUSES[attitude.cause], warned),
        offers.mood_offers(side, gang),
    )
