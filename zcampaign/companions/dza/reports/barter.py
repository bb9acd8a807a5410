"""The barter form: what each side puts in, and how the two compare."""

from zcampaign import words
from zcampaign.campaign.state import State
from zcampaign.companions.characters.reports.forms import NOTHING, Inputs, laid_out
from zcampaign.companions.characters.reports.views import (
    GAP,
    Entered,
    Figure,
    Grid,
    Part,
    Text,
    caption,
    card,
    row,
    small,
)
from zcampaign.companions.dza.survivor.figures import Figures, figures_of
from zcampaign.companions.dza.survivor.kit import barter, carrying, usage
from zcampaign.companions.dza.survivor.record import SURVIVORS, Item, SavedWho
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Form, Offer, form_offer

_TRADER = 0


def barter_offer(who: SavedWho) -> Offer:
    return form_offer(who.state, "Barter…", barter.barter_as_survivor, barter_form, member_id=who.id)


def barter_form(state: State, member_id: int, entered: Entered = NOTHING) -> Form:
    who, inputs = SURVIVORS.read(state, member_id), Inputs(entered)
    figures = figures_of(who)
    partner = inputs.choice("partner", "With", [(_TRADER, "A trader"), *_partners(who)], caption="")
    gives, giving = _lot(who, inputs, "items")
    if partner.value:
        other = SURVIVORS.read(state, partner.value)
        gets, getting = _lot(other, inputs, "wares")
        deal, interest = barter.Deal(gives, partner_id=other.id, gets=gets), None
        value = barter.lot_value(figures_of(other), gets)
    else:
        wares, getting = _wares(figures, inputs)
        interest = inputs.number("interest", "Their interest", 100, 0, barter.MOST_INTEREST, caption="")
        deal = barter.Deal(gives, wares, interest.value)
        value = barter.asked(figures, deal)
    why_not = Call(barter.barter_as_survivor, member_id, deal).why_not(state)
    return laid_out(
        "Barter",
        "Shake on it",
        {"deal": deal},
        row(caption("With"), partner, GAP, interest and caption("Their interest, per cent"), interest),
        row(
            card(Figure(f"{who.name} gives", f"{barter.offered(figures, deal):g}", icon="bag-personal"), *giving, GAP),
            card(Figure(f"{who.name} gets", f"{value:g}", icon="briefcase"), *getting, GAP),
            align="top",
        ),
        Text(why_not or "It is a deal. No change is given.", "strong", "muted" if why_not else "good"),
        width=820,
    )


def _partners(who: SavedWho) -> list[tuple[int, str]]:
    return [
        (member.id, words.dotted(member.name, gang.name))
        for gang in who.state.gangs()
        for member, sheet in SURVIVORS.in_gang(who.state, gang.id)
        if member.id != who.id and sheet.can_act
    ]


def _lot(who: SavedWho, inputs: Inputs, what: str) -> tuple[barter.Lot, list[Part]]:
    figures = figures_of(who)
    ticks = {item.id: inputs.tick(f"item.{who.id}.{item.id}", _priced(figures, item)) for item in who.sheet.items}
    days = inputs.number(f"days.{who.id}", f"{who.name}’s days of rations", 0, 0, barter.days_held(figures), caption="")
    rations = Text(
        f"of {words.counted(days.most, 'day')} of rations, worth {figures.upkeep.ration_value:g} each", fit="whole"
    )
    items = Grid(tuple(ticks.values()), 1, (small("At resale value"),), what, per_page=10)
    lot = barter.Lot(tuple(id for id, tick in ticks.items() if tick.value), days.value)
    return lot, [row(days, rations, GAP), items]


def _priced(figures: Figures, item: Item) -> str:
    value = barter.resale(figures, item)
    die = usage.in_words(item.die) if item.die and not figures.gear(item).magazine else ""
    name = f"{item.name} × {item.count}" if item.count > 1 else f"{item.name} {die}".strip()
    return words.dotted(name, "no price" if value is None else f"{value:g}")


def _wares(figures: Figures, inputs: Inputs) -> tuple[tuple[barter.Ware, ...], list[Part]]:
    prices = {id: barter.listed_price(figures, id) for id in figures.lists.gear}
    stock = [
        (id, gear.name if prices[id] is None else f"{gear.name} · {prices[id]:g}")
        for id, gear in sorted(figures.lists.gear.items(), key=lambda each: each[1].name)
    ]
    wares, rows = [], list[Part]()
    for at in range(1, barter.MOST_WARES + 1):
        gear = inputs.choice(f"ware.{at}", f"Goods {at}", [("", "Nothing"), *stock], caption="")
        count = inputs.number(f"count.{at}", f"How many of goods {at}", 1, 1, barter.MOST_OF_A_WARE, caption="")
        price = None
        if gear.value and prices[gear.value] is None:
            price = inputs.number(f"price.{at}", f"Price of goods {at}", 0, 0, carrying.MOST_OF_ONE, caption="")
        if gear.value:
            wares.append(barter.Ware(gear.value, count.value, (price and price.value) or None))
        rows.append(row(gear, count))
        if price:
            rows.append(row(GAP, Text("Agreed price of one", fit="whole"), price))
    return tuple(wares), rows
