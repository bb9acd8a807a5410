"""All the gangs at a glance, and how long their supplies will last."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from zcampaign import words
from zcampaign.art import badges
from zcampaign.art.badges import Badge, Chip
from zcampaign.campaign.models import Gang, Member, Vehicle
from zcampaign.campaign.state import State
from zcampaign.play.gangs import abilities
from zcampaign.play.upkeep import forecast
from zcampaign.play.upkeep.forecast import Outlook
from zcampaign.reports.convoy import supplies
from zcampaign.reports.gangs.gang import LoanView, loan_views, vehicle_status
from zcampaign.reports.gangs.members import person
from zcampaign.reports.views import Pictured, Remark, View


class Supply(Outlook, frozen=True, kw_only=True):
    item: str
    name: str  # to follow a figure, where the title is in sight too
    title: str
    kind: str
    badge: Badge

    @property
    def short_title(self) -> str:
        """For a list that is headed “Ammo”."""
        return self.title.removesuffix(" ammo")

    @property
    def rate(self) -> str:
        """“23 left, 4 food a day”."""
        return f"{self.amount:,} left, {self.daily} {self.name} a day"

    @property
    def lasts(self) -> Remark:
        return Remark("" if self.days is None else str(self), "bad" if self.days == 0 else "muted")


class ConvoyGang(View, frozen=True):
    id: int
    name: str
    player: str
    colour: int
    emblem: Badge
    motto: str
    people: int
    hungry: int
    injured: int
    fallen: int
    has_base: bool
    vehicles: tuple[tuple[str, Pictured], ...]  # the name of each, and its state
    ailing: tuple[Pictured, ...]  # the hungry and the injured
    supplies: tuple[Supply, ...]


class ConvoyView(View, frozen=True):
    gangs: tuple[ConvoyGang, ...]
    pooled: tuple[Supply, ...]  # as if the gangs shared everything
    loans: tuple[LoanView, ...]

    @property
    def worst(self) -> Supply | None:
        """What the convoy runs out of first. In a tie, what it lacks most of."""
        used = [supply for supply in self.pooled if supply.runs_out]
        return min(used, key=lambda supply: (supply.runs_out, -supply.short), default=None)

    @property
    def totals(self) -> list[Chip]:
        """Each supply, and all the ammo together."""
        chips = [Chip(each.badge, f"{each.title} {each.amount:,}") for each in self.pooled if each.kind == "supply"]
        ammo = sum(each.amount for each in self.pooled if each.kind == "ammo")
        return [*chips, Chip(supplies.AMMO_BADGE, f"Ammo {ammo:,}")]

    def stocks(self, gang_id: int | None = None) -> dict[str, Supply]:
        """One gang's supplies, or the pooled ones, by item."""
        return by_item(next((gang.supplies for gang in self.gangs if gang.id == gang_id), self.pooled))


def by_item(stocks: Iterable[Supply]) -> dict[str, Supply]:
    return {supply.item: supply for supply in stocks}


def convoy_view(state: State, gang_ids: Sequence[int] | None = None, known: Iterable[ConvoyGang] = ()) -> ConvoyView:
    """Of these gangs, or of all that have not retired. Those `known` to be unchanged are not read again."""
    kept = {gang.id: gang for gang in known}
    everyone = state.gangs(retired_too=gang_ids is not None)
    wanted = [gang for gang in everyone if gang_ids is None or gang.id in gang_ids]
    state.read_parts([gang for gang in wanted if gang.id not in kept])
    gangs = tuple(kept.get(gang.id) or convoy_gang(state, gang) for gang in wanted)
    return ConvoyView(gangs, pool(state, gangs), loan_views(state))


def pool(state: State, gangs: Iterable[ConvoyGang]) -> tuple[Supply, ...]:
    shares: dict[str, list[Outlook]] = defaultdict(list)
    for gang in gangs:
        for supply in gang.supplies:
            shares[supply.item].append(supply)
    return tuple(_supply(state, id, forecast.pooled(shares[id])) for id in state.rules.items if id in shares)


def convoy_gang(state: State, gang: Gang) -> ConvoyGang:
    living, outlooks = abilities.living(gang), forecast.outlooks(state, gang)
    return ConvoyGang(
        id=gang.id,
        name=gang.name,
        player=gang.player,
        colour=gang.colour,
        emblem=badges.emblem(gang.emblem, gang.colour),
        motto=gang.motto,
        people=len(living),
        hungry=sum(member.hungry_days > 0 for member in living),
        injured=sum(abilities.is_injured(state, member) for member in living),
        fallen=len(gang.members) - len(living),
        has_base=any(vehicle.base for vehicle in gang.vehicles),
        vehicles=tuple((vehicle.name, _status(state, vehicle)) for vehicle in gang.vehicles),
        ailing=tuple(_ailment(state, each) for each in living if each.hungry_days or abilities.is_injured(state, each)),
        supplies=tuple(
            _supply(state, stock.item, outlooks.get(stock.item) or Outlook(stock.amount, state.day))
            for stock in supplies.stocks(state, gang)
        ),
    )


def _status(state: State, vehicle: Vehicle) -> Pictured:
    status = vehicle_status(state, vehicle)
    return Pictured(status.text, status.tone, supplies.vehicle_badge(state, vehicle))


def _ailment(state: State, member: Member) -> Pictured:
    who = person(state, member)
    return Pictured(f"{who.name}\n{words.dotted(*(each.text for each in who.status))}", picture=who.portrait)


def _supply(state: State, item: str, outlook: Outlook) -> Supply:
    title, kind = state.rules.title(item), state.rules.items[item].kind
    name = "ammo" if kind == "ammo" else state.rules.name(item)
    return Supply(
        outlook.amount,
        outlook.first_day,
        outlook.changes,
        item=item,
        name=name,
        title=title,
        kind=kind,
        badge=state.rules.badge(item),
    )
