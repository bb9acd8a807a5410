"""Barter, with a trader whom the referee plays or with another survivor. Both sides move, or neither does."""

from msgspec import Struct

from zcampaign import limits, words
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.companions.characters.events import CharacterEvent
from zcampaign.companions.dza.survivor.figures import Figures, figures_of
from zcampaign.companions.dza.survivor.kit import carrying, usage, wear
from zcampaign.companions.dza.survivor.life import survivor
from zcampaign.companions.dza.survivor.record import SURVIVORS, Item, SavedWho, Who, check_can_act
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal

MOST_WARES, MOST_OF_A_WARE, MOST_INTEREST = 4, 20, 1000


class Lot(Struct, frozen=True):
    """What a survivor puts into a deal."""

    items: tuple[int, ...] = ()
    days: int = 0  # of rations


class Ware(Struct, frozen=True):
    """Something new from the lists, which a trader has."""

    gear: str
    count: int = 1
    price: float | None = None  # of one, where the referee sets it


class Deal(Struct, frozen=True):
    gives: Lot = Lot()
    wares: tuple[Ware, ...] = ()
    interest: int = 100  # per cent: how much the trader wants what is offered
    partner_id: int = 0  # another survivor, in place of a trader
    gets: Lot = Lot()  # from that partner


class Bartered(CharacterEvent, frozen=True, tag="dza.bartered"):
    partner_id: int  # 0 for a trader
    gave: tuple[str, ...]
    got: tuple[str, ...]

    def line(self, state: State) -> str:
        partner = state.get(Member, self.partner_id).name if self.partner_id else "a trader"
        return f"{self.name(state)} barters with {partner}: {words.listed(self.gave)} for {words.listed(self.got)}"


def resale(figures: Figures, item: Item) -> float | None:
    """What the whole of this line on a sheet fetches. None when it has no price."""
    if item.broken:
        return 0
    gear, sizes = figures.gear(item), figures.upkeep.usage_dice
    # Each size of a usage die is an equal share of a full lot.
    left = sizes.index(item.die) / sizes.index(gear.usage) if gear.usage and item.die and item.value is None else 1
    return wear.worth(figures, item, wear.quality(figures.upkeep, item).resale * left * item.count)


def lot_value(figures: Figures, lot: Lot) -> float:
    items = sum(resale(figures, figures.sheet.item(id)) or 0 for id in lot.items)
    return round(items + lot.days * figures.upkeep.ration_value, 2)


def offered(figures: Figures, deal: Deal) -> float:
    return round(lot_value(figures, deal.gives) * deal.interest / 100, 2)


def listed_price(figures: Figures, gear: str) -> float | None:
    return figures.upkeep.ration_value if gear == carrying.RATIONS else figures.lists.gear[gear].value


def price_of(figures: Figures, ware: Ware) -> float | None:
    return listed_price(figures, ware.gear) if ware.price is None else ware.price


def asked(figures: Figures, deal: Deal) -> float:
    return round(sum((price_of(figures, ware) or 0) * ware.count for ware in deal.wares), 2)


def days_held(figures: Figures) -> int:
    return figures.sheet.food // figures.making.meals_a_day


def _check_lot(who: SavedWho, lot: Lot) -> None:
    if not lot.items and not lot.days:
        raise Refusal(f"{who.name} must put something in.")
    limits.check_number(lot.days, f"{who.name}’s days of rations", days_held(figures_of(who)))
    if len({who.sheet.item(id).id for id in lot.items}) < len(lot.items):
        raise Refusal("An item can be put in only once.")


def _check_room(who: SavedWho, more: int) -> None:
    if len(who.sheet.items) + more > carrying.MOST_ITEMS:
        raise Refusal(carrying.NO_ROOM)


def _check_wares(who: SavedWho, deal: Deal) -> None:
    figures = figures_of(who)
    if not deal.wares:
        raise Refusal("Choose what the trader gives.")
    limits.check_number(len(deal.wares), "The kinds of goods", MOST_WARES)
    limits.check_number(deal.interest, "The trader’s interest", MOST_INTEREST)
    for ware in deal.wares:
        if ware.gear not in figures.lists.gear:
            raise Refusal(f"There is no “{ware.gear}” in the lists.")
        limits.check_number(ware.count, "The count", MOST_OF_A_WARE, 1)
        carrying.check_amount(ware.price, "A price")
        if price_of(figures, ware) is None:
            raise Refusal(f"The rules give no price for {figures.lists.gear[ware.gear].name}. Agree one.")
    _check_room(who, sum(ware.count for ware in deal.wares if ware.gear != carrying.RATIONS) - len(deal.gives.items))
    if (short := round(asked(figures, deal) - offered(figures, deal), 2)) > 0:
        raise Refusal(f"The trader wants goods worth {short:g} more.")


def why_no_barter(state: State, member_id: int, deal: Deal | None = None) -> str:
    check_can_act(who := SURVIVORS.read(state, member_id))
    if deal is None:
        return "" if who.sheet.items or days_held(figures_of(who)) else f"{who.name} has nothing to barter."
    _check_lot(who, deal.gives)
    if not deal.partner_id:
        _check_wares(who, deal)
        return ""
    if deal.partner_id == member_id:
        return "It takes two to barter."
    check_can_act(partner := SURVIVORS.read(state, deal.partner_id))
    _check_lot(partner, deal.gets)
    more = len(deal.gets.items) - len(deal.gives.items)
    _check_room(who, more)
    _check_room(partner, -more)
    return ""


@rule("barter_as_survivor", why_not=why_no_barter)
def barter_as_survivor(play: Play, member_id: int, deal: Deal) -> str:
    """Between survivors any deal stands that both agree to."""
    with survivor(play, member_id) as who:
        gave, given = _in_words(who, deal.gives), _take(who, deal.gives)
        if deal.partner_id:
            with survivor(play, deal.partner_id) as partner:
                got, gotten = _in_words(partner, deal.gets), _take(partner, deal.gets)
                _receive(partner, given, deal.gives.days)
            _receive(who, gotten, deal.gets.days)
        else:
            got = tuple(_buy(who, ware) for ware in deal.wares)
        play.record(Bartered(who.member.gang_id, member_id, deal.partner_id, gave, got))
        carrying.warn_of_burden(who)
    return f"{who.name}’s barter"


def _counted(name: str, count: int) -> str:
    return f"{name} × {count}" if count > 1 else name


def _in_words(who: Who, lot: Lot) -> tuple[str, ...]:
    rations = [f"{words.counted(lot.days, 'day')} of rations"] if lot.days else []
    return (*(_counted(item.name, item.count) for item in map(who.sheet.item, lot.items)), *rations)


def _take(who: Who, lot: Lot) -> list[Item]:
    items = [who.sheet.item(id) for id in lot.items]
    for item in items:
        usage.lose(who, item)
    who.sheet.food -= lot.days * figures_of(who).making.meals_a_day
    return items


def _receive(who: Who, items: list[Item], days: int) -> None:
    for item in items:
        carrying.receive(who, item)
    carrying.give(who, carrying.RATIONS, count=days)


def _buy(who: Who, ware: Ware) -> str:
    """An agreed price stays with goods that the lists give none."""
    gear = figures_of(who).lists.gear[ware.gear]
    for _ in range(ware.count):
        if (item := carrying.give(who, ware.gear)) and gear.value is None:
            item.value = ware.price
    return _counted(gear.name, ware.count)
