"""The standings as a day ended, who moved, and the news in that."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from zcampaign.reports.gazette.facts import Day, Fact, GangDay
from zcampaign.reports.gazette.gathering.roll import Roll
from zcampaign.reports.gazette.past import Past
from zcampaign.reports.gazette.phrases import nth, nths, number, some_of, spelt
from zcampaign.reports.gazette.views import Cell, Standing
from zcampaign.rulebook.rules import Rules

_SHORT = 1  # days of food or fuel
_KINDS_NAMED = 3
_A_CLIMB = 2  # places
_NO_HAUL = {"played": "nothing", "paper": "nothing recorded", "at-table": "still out", "resting": "rested"}


class Table(NamedTuple):
    """The gangs on the road, the highest first."""

    by_renown: bool
    scores: dict[int, int]
    places: dict[int, int]
    places_before: dict[int, int]  # empty if all were level

    def moved(self, gang_id: int) -> int:
        return self.places_before.get(gang_id, self.places[gang_id]) - self.places[gang_id]


def rank(roll: Roll, day: Day, scores: Mapping[int, int], before: Mapping[int, int], *, by_renown: bool) -> Table:
    now = {id: scores.get(id, 0) for id in sorted(day.gangs, key=lambda id: -scores.get(id, 0))}
    then = {id: before.get(id, 0) for id in roll.on_the_road(day.number - 1)}
    return Table(by_renown, now, _places(now), _places(then) if len(set(then.values())) > 1 else {})


def news(roll: Roll, past: Past, day: Day, table: Table, *, is_last: bool) -> Iterator[Fact]:
    """The first is about the top of the table."""
    scores = list(table.scores.values())
    if len(scores) < 2 or not scores[0]:
        return
    top, were_top = _at(table.places, 1), _at(table.places_before, 1)
    unit = "renown" if table.by_renown else "item" if scores[0] == 1 else "items"
    blanks = {"score": f"{scores[0]} {unit}"}
    if len(top) > 1:
        blanks["people"] = some_of([roll.gang_name(id) for id in top], "other gangs")
        yield Fact("season-shared" if is_last else "level-top", None, blanks)
        return
    seconds = _at(table.places, 2)
    blanks["margin"] = spelt(scores[0] - scores[1], "point" if table.by_renown else "item")
    blanks["second"] = some_of([roll.gang_name(id) for id in seconds], "other gangs")
    run = past.run_of("renown" if table.by_renown else "items", top[0], day.number)
    if is_last:
        yield Fact("season-won", top[0], blanks)
    elif were_top == top:
        yield Fact("still-top", top[0], blanks | (nths(run) if run > 2 else {}))
    elif len(were_top) == 1:
        yield Fact("new-top", top[0], blanks | {"other": roll.gang_name(were_top[0])})
    else:
        yield Fact("now-top", top[0], blanks)
    for id, place in table.places.items():
        if place > 1 and table.moved(id) >= _A_CLIMB and len(_at(table.places, place)) == 1:
            yield Fact("climbed", id, {"places": number(table.moved(id)), "rank": nth(place)})


def rows(roll: Roll, day: Day, table: Table) -> tuple[Standing, ...]:
    rules, living = roll.state.rules, roll.backgrounds_of_living(day.number)
    found = []
    for id, score in table.scores.items():
        gang, people = day.gangs[id], living[id]
        food = _days(gang.food, _rations(rules, people))
        found.append(
            Standing(
                *(table.places[id], id, roll.gang_name(id), roll.emblem(id), score, len(people)),
                *(_brought_back(rules, gang), food, _days(gang.fuel, gang.fuel_bill), table.moved(id)),
            )
        )
    return tuple(found)


def _places(scores: Mapping[int, int]) -> dict[int, int]:
    ranked = sorted(scores.values(), reverse=True)
    return {id: ranked.index(score) + 1 for id, score in scores.items()}


def _at(places: Mapping[int, int], place: int) -> list[int]:
    return [id for id, each in places.items() if each == place]


def _rations(rules: Rules, backgrounds: Sequence[str]) -> int:
    has_cook = any("cook" in rules.pack.backgrounds[each].effects for each in backgrounds)
    return -(-len(backgrounds) // (rules.numbers.fed_by_cook if has_cook else 1))


def _days(stock: int, bill: int | None) -> Cell:
    if not bill:
        return Cell("–")
    days = stock // bill
    return Cell(f"{days} · short", short=True) if days <= _SHORT else Cell(str(days))


def _brought_back(rules: Rules, gang: GangDay) -> str:
    if not gang.haul:
        return _NO_HAUL.get(gang.presence, "did not play")
    largest = sorted(gang.haul.items(), key=lambda each: -each[1])
    if len(largest) <= _KINDS_NAMED:
        return rules.amounts(largest)
    named, rest = largest[: _KINDS_NAMED - 1], largest[_KINDS_NAMED - 1 :]
    return f"{rules.amounts(named)}, {sum(count for _, count in rest)} other items"
