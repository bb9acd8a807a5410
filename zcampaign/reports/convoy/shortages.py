"""What the convoy is short of, the worst first, and the odds of finding it."""

from functools import lru_cache

from zcampaign import words
from zcampaign.art.badges import Badge, counter
from zcampaign.campaign.state import State
from zcampaign.dice.notation import parse
from zcampaign.engine import sockets
from zcampaign.play.table import searching
from zcampaign.play.upkeep import forecast
from zcampaign.play.upkeep.forecast import AMMO, HORIZON, Need
from zcampaign.reports.convoy.summary import ConvoyView, convoy_view
from zcampaign.reports.convoy.supplies import AMMO_BADGE
from zcampaign.reports.rules.in_force import means
from zcampaign.reports.views import View
from zcampaign.rulebook.odds import expected
from zcampaign.rulebook.rules import FOOD, FUEL, IT, MECH, MED_PACK, SURVIVOR, Rules
from zcampaign.rulebook.search_odds import Prospect, SearchOdds
from zcampaign.rulebook.zombie_packs import zombie_pack_size

VEHICLE = "vehicle"


class Shortage(View, frozen=True):
    id: str  # an item's, or "ammo" or "vehicle"
    name: str
    badge: Badge
    items: tuple[str, ...]  # the finds that would relieve it
    text: str
    pressing: bool


class Shortfall(View, frozen=True):
    lacking: int
    daily: float  # the mean bill
    urgency: float  # the share of the bills that cannot be paid


class Site(View, frozen=True):
    """A type of building, as a place to look for one thing."""

    title: str
    icon: str
    common: str  # the chance that a building is of this type
    prospects: tuple[Prospect, ...]  # one for each way of searching; none where it cannot be found
    instead: str = ""  # where it cannot be found, what a first search gives instead


class OddsView(View, frozen=True):
    ways: tuple[str, ...]
    sites: tuple[Site, ...]  # the best first
    zombie_packs: tuple[str, str]  # their size without Stealthy, and with


def shortages(state: State, convoy: ConvoyView) -> tuple[Shortage, ...]:
    """Daily bills that cannot be met come first, then a gang's base and its people, then empty stores."""
    rules, stocks = state.rules, convoy.stocks()

    def shortage(id: str, items: tuple[str, ...] | list[str], text: str, pressing: object) -> Shortage:
        return Shortage(id, shortage_name(rules, id), shortage_badge(rules, id), tuple(items), text, bool(pressing))

    found = [shortage(n.id, n.items, _need_text(state, n), n.lacking) for n in forecast.needs(stocks)]
    unused = {FOOD: [FOOD], FUEL: [FUEL], AMMO: rules.catalogue("ammo")}
    homeless = [gang.name for gang in convoy.gangs if not gang.has_base]
    fewest = parse(rules.numbers.gang_size).lowest
    thin = [gang.name for gang in convoy.gangs if gang.people < fewest]
    found += [
        shortage(VEHICLE, rules.catalogue("vehicle"), _who_is(homeless, "without a base vehicle"), homeless),
        shortage(SURVIVOR, [SURVIVOR], _who_is(thin, f"below {fewest} members"), thin),
    ]
    for item in (MED_PACK, MECH, IT):
        amount = stocks[item].amount if item in stocks else 0
        found.append(shortage(item, [item], f"The gangs have {amount or 'none'} between them.", not amount))
    listed = {each.id for each in found}
    found += [shortage(id, items, "None is being used.", False) for id, items in unused.items() if id not in listed]
    return tuple(sorted(found, key=lambda each: not each.pressing))


def pressing_shortages(state: State) -> list[str]:
    """Their ids, the worst first."""
    return [each.id for each in shortages(state, convoy_view(state)) if each.pressing]


def relief_ahead(state: State, shortage: str) -> str:
    """Where the road can relieve it; empty when the club picks its own games."""
    return sockets.relief_ahead(state, shortage)


def shortfalls(state: State, gang_id: int) -> dict[str, Shortfall]:
    """What one gang lacks for the coming days' bills."""
    needs = forecast.needs(forecast.outlooks(state, state.gang(gang_id)))
    return {
        need.id: Shortfall(need.lacking, need.due / HORIZON, need.lacking / need.due) for need in needs if need.lacking
    }


def shortage_name(rules: Rules, id: str) -> str:
    return "vehicles" if id == VEHICLE else forecast.need_name(rules, id)


def shortage_badge(rules: Rules, id: str) -> Badge:
    return {AMMO: AMMO_BADGE, VEHICLE: counter("truck", "grey")}.get(id) or rules.badge(id)


def best_site(rules: Rules, shortage: Shortage) -> str:
    return _best_site_for(rules, shortage.items)


@lru_cache(maxsize=32)
def _best_site_for(rules: Rules, items: tuple[str, ...]) -> str:
    for id, prospect in SearchOdds(rules, items).buildings().items():
        return f"{rules.title(id)}: {prospect} from a first search."
    return "No building has any."


def odds_view(rules: Rules, shortage: Shortage) -> OddsView:
    bonus, second = rules.numbers.it_search_bonus, searching.search_modifier(rules, 1)
    ways = {
        "First search": (0, 0, 1),
        "Lucky": (0, 0, 2),
        f"With IT, +{bonus}": (0, bonus, 1),
        "Lucky and IT": (0, bonus, 2),
        "2nd search": (second, 0, 1),
        "2nd, Lucky": (second, 0, 2),
    }
    odds, common = SearchOdds(rules, shortage.items), expected(rules, "building")
    found = {id: tuple(odds.search(id, *way) for way in ways.values()) for id in rules.building_types()}

    def site(id: str) -> Site:
        title, chance = rules.title(id), words.percent(common[id]) if id in common else "0%"
        if any(prospect.mean for prospect in found[id]):
            return Site(title, rules.icon(id), chance, found[id])
        return Site(title, rules.icon(id), chance, (), means(rules, rules.pack.buildings[id].finds))

    sites = tuple(map(site, sorted(found, key=found.__getitem__, reverse=True)))
    return OddsView(tuple(ways), sites, (str(zombie_pack_size(rules)), str(zombie_pack_size(rules, stealthy=True))))


def _need_text(state: State, need: Need) -> str:
    when = {state.day: "today", state.day + 1: "tomorrow"}.get(need.runs_out, f"on day {need.runs_out}")
    text = f"Even if shared, {state.rules.name(need.items[0])} runs out {when}."
    what = "ammo of all kinds" if need.id == AMMO else state.rules.name(need.id)
    return f"{text} The next {HORIZON} days take {need.due} {what}: {need.lacking} short." if need.lacking else text


def _who_is(gangs: list[str], lack: str) -> str:
    if not gangs:
        return f"No gang is {lack}."
    return f"{words.listed(gangs) if len(gangs) <= 2 else f'{len(gangs)} gangs'} are {lack}."
