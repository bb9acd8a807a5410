"""The facts of some days, in one pass over their events."""

from collections import defaultdict
from collections.abc import Mapping

from zcampaign.engine.events import Dated, Event, happened
from zcampaign.reports.gazette.facts import Day, GangDay, Supplement
from zcampaign.reports.gazette.gathering import camp, figures, people, table
from zcampaign.reports.gazette.gathering.roll import Roll

_KINDS = (*people.KINDS, *table.KINDS, *camp.KINDS)


def gather(
    roll: Roll, first: int, last: int, supplements: Mapping[int, Supplement], only: int | None = None
) -> dict[int, Day]:
    """With `only` one gang's id it is quicker, but has no stores, no noise, and only that gang's side of a trade."""
    state = roll.state
    days = {
        day: Day(day, {id: GangDay(id) for id in roll.on_the_road(day) if only in (None, id)})
        for day in range(first, last + 1)
    }
    for id, member in roll.members.items():
        if member.fate and member.fate_day in days:
            days[member.fate_day].lost.append(id)
    figures.read_hauls(state, days, only)
    if not only:
        figures.read_games(state, days)
        figures.read_stores(state, days)
    dated: dict[int, list[Dated[Event]]] = defaultdict(list)
    for each in happened(state, *_KINDS, first_day=first, last_day=last, gang_id=only):
        dated[each.day].append(each)
    for number, day in days.items():
        events, extra = [each.event for each in dated[number]], supplements.get(number) or Supplement()
        day.facts += people.facts(roll, day, dated[number], extra)
        day.facts += table.facts(roll, day, events)
        day.facts += camp.facts(roll, day, events)
        day.facts += extra.facts
    camp.add_loans(roll, days)
    return days
