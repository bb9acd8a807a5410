"""Searching a building, with the falling modifier, Lucky Scavengers and the IT bonus."""

from typing import NamedTuple

from msgspec import structs

from zcampaign import words
from zcampaign.campaign.models import Building
from zcampaign.campaign.state import State
from zcampaign.dice.questions import Option
from zcampaign.engine import sockets
from zcampaign.engine.calls import Play, rule
from zcampaign.play.gangs import abilities, gains
from zcampaign.play.table import buildings, events, fixed_buildings, taking_part
from zcampaign.play.table.facts import traps
from zcampaign.play.table.gangers import acting, doors
from zcampaign.play.table.locals import moods
from zcampaign.rulebook.odds import chance_of_anything
from zcampaign.rulebook.pack import Row, Table
from zcampaign.rulebook.rolling import as_stores, describe_worth, follow_row, totals
from zcampaign.rulebook.rules import Rules, row_at


class Search(NamedTuple):
    table: Table
    earlier: int
    modifier: int
    bonus: int  # the most that IT may add


def search_modifier(rules: Rules, earlier: int) -> int:
    return rules.numbers.second_search + rules.numbers.later_searches * (earlier - 1) if earlier else 0


def earlier_searches(state: State, building: Building, gang_id: int | None) -> int:
    """Those that count against this gang."""
    return sum(counts_against(state.rules, searcher, gang_id) for searcher in building.searched_by)


def counts_against(rules: Rules, searcher_id: int, gang_id: int | None) -> bool:
    return searcher_id == gang_id or not rules.switched_on("searches-per-gang")


def next_search(state: State, building: Building, gang_id: int | None) -> Search:
    """Of a building that has been entered."""
    assert building.type
    rules, earlier = state.rules, earlier_searches(state, building, gang_id)
    bonus = rules.numbers.it_search_bonus if gang_id and building.it_gang_id == gang_id else 0
    return Search(find_table(rules, building.type), earlier, search_modifier(rules, earlier), bonus)


def find_table(rules: Rules, building_type: str) -> Table:
    return rules.tables[rules.pack.buildings[building_type].finds]


def why_no_search(state: State, gang_id: int, number: int, member_id: int | None = None) -> str:
    gang, building = taking_part.gang_able_to_act(state, gang_id), state.building(number)
    if building.type is None or buildings.must_enter(state, building, gang_id):
        return f"{gang.name} must enter building {number} before searching it."
    doors.check_open(building)
    acting.candidates(state, gang, member_id)
    return ""


@rule("search_building", why_not=why_no_search)
def search_building(play: Play, gang_id: int, number: int, member_id: int | None = None) -> str:
    gang, building = taking_part.acting_gang(play, gang_id), play.building(number)
    assert building.type
    rules, ask = play.rules, play.ask_of(gang)
    search, prize = next_search(play, building, gang.id), fixed_buildings.loot_waiting(rules, building, gang.id)
    table, modifier, bonus = search.table, search.modifier, search.bonus
    searchers = acting.candidates(play, gang, member_id)
    options = abilities.as_options(play, searchers, "lucky")
    lucky = bool(abilities.who_can(play, searchers, "lucky"))
    detail = _describe(rules, search, lucky=lucky, prize=bool(prize)) if play.has_readers else ""
    who = f"{gang.name}: who searches {number}, {rules.name(building.type)}?"
    member = ask.choose("who-searches", who, options, detail, always=member_id is None)

    why = f"{member.name} searches {number}" + (f" at {words.signed(modifier)}" if modifier else "")
    rolls = [ask.roll("search", table.die, why, modifier)]
    if abilities.can(play, member, "lucky"):
        rolls.append(ask.roll("lucky-search", table.die, f"{why}, the Lucky second die", modifier))
    results = _within_reach(rules, table, rolls, bonus)
    unlucky = not prize and all(row.is_empty for (row, _), _ in results) and chance_of_anything(table, modifier, bonus)
    if unlucky and sockets.search_again(play, gang):
        results = _within_reach(rules, table, [ask.roll("search-again", table.die, f"{why}, again", modifier)], bonus)
    row, added = ask.choose("search-result", f"{member.name} can take one of these", results)
    outcome = follow_row(rules, ask, rules.pack.buildings[building.type].finds, row, modifier, member.name, prize)
    found = as_stores(rules, ask, outcome, member.name)

    building.searched_by = [*building.searched_by, gang.id]
    if found:
        building.found_by = [*building.found_by, gang.id]
    if bonus:
        building.it_gang_id = None
    play.record(events.BuildingSearched(gang.id, member.id, number, building.type, tuple(found), added, bool(prize)))
    if outcome.said:
        play.remind(words.dotted(*outcome.said, describe_worth(rules, outcome.worth)), gang)
    gains.carry(play, member, found, building.type, out_of=number)
    moods.notice_visit(play, member, number)
    # Ammo for a weapon that is still to be chosen has no counter yet.
    counters = {id: count for id, count in totals(found).items() if id in rules.entries}
    play.table().last_find = {"who": member.name, "building": number, "things": counters}
    traps.walk_in(play, gang, number)
    return f"search of {number}"


def _describe(rules: Rules, search: Search, *, lucky: bool, prize: bool) -> str:
    """Its cost and its odds, for choosing who searches."""
    table, earlier, modifier, bonus = search
    chance = chance_of_anything(table, modifier, bonus)
    with_lucky = chance_of_anything(table, modifier, bonus, 2) if lucky else chance
    again = chance_of_anything(table, search_modifier(rules, earlier + 1))
    return words.dotted(
        f"{rules.numbers.search_ap} AP",
        f"{table.die} {words.signed(modifier)}" if modifier else table.die,
        f"up to +{bonus} from IT" if bonus else "",
        f"{words.percent(chance)} to find something" if chance else "hopeless",
        f"{words.percent(with_lucky)} with Lucky" if with_lucky > chance else "",
        f"the search after it {words.percent(again)}" if chance else "",
        "the scenario’s loot is certain" if prize else "",
    )


def _within_reach(rules: Rules, table: Table, rolls: list[int], bonus: int) -> list[tuple[tuple[Row, int], Option]]:
    """Each different result that a die and some of the bonus can reach, with the least bonus that reaches it."""
    options: dict[object, tuple[tuple[Row, int], Option]] = {}
    for added in range(bonus + 1):
        for roll in rolls:
            row = row_at(table, roll + added)
            detail = f"{roll} + {added} IT = {roll + added}" if added else f"on {roll}".replace("-", "−")
            options.setdefault(
                structs.replace(row, on=""),
                ((row, added), Option(row.on, words.capital(rules.describe_row(row)), detail, row.is_empty)),
            )
    return list(options.values())
