"""Stores and headcount at the end of each day, for one gang or the whole convoy."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import accumulate

from sqlalchemy import bindparam, func, select

from zcampaign.art.badges import Badge, counter
from zcampaign.campaign.models import Entry, Gang, Member, Transfer
from zcampaign.campaign.state import State
from zcampaign.play.upkeep.forecast import Outlook
from zcampaign.reports.views import View

FORTNIGHT = 14
PEOPLE_BADGE = counter("account-group", "purple")
# All that came before the first day wanted is summed into that day.
_GROUPS = Entry.item, func.max(Entry.day, bindparam("first")), Gang.retired_day
_SUMS = select(*_GROUPS, func.sum(Entry.amount)).join(Gang).where(Entry.item.in_(bindparam("items"))).group_by(*_GROUPS)
_OF_GANG = _SUMS.where(Entry.gang_id == bindparam("gang"))


class Trend(View, frozen=True):
    title: str
    badge: Badge
    first_day: int
    amounts: tuple[int, ...]  # up to today
    outlook: Outlook | None = None  # for a stock, the bills ahead

    @property
    def today(self) -> int:
        return self.first_day + len(self.amounts) - 1

    def projected(self, last_day: int) -> list[tuple[float, int]]:
        """Each day from today with what will be left, as far as the moment at which the last of it goes."""
        if self.outlook is None:
            return []
        points: list[tuple[float, int]] = [(self.today, self.outlook.amount)]
        for day in range(self.today, last_day + 1):
            left, had = self.outlook.amount - self.outlook.due_by(day), points[-1][1]
            if left < 0:
                return [*points, (max(self.today, day - 1 + had / (had - left)), 0)]
            points.append((day, left))
        return points


def stock_trends(
    state: State, outlooks: Mapping[str, Outlook | None], gang_id: int | None, days: int | None = None
) -> tuple[Trend, ...]:
    """The last `days` days, or all of them. A gang leaves the convoy's figures on the day that it retires."""
    first, rules = _first_day(state, gang_id, days), state.rules
    changes: dict[str, Counter[int]] = {item: Counter() for item in outlooks}
    wanted = {"items": list(outlooks), "first": first, "gang": gang_id}
    for item, day, retired, amount in state.session.connection().execute(_OF_GANG if gang_id else _SUMS, wanted):
        _count(changes[item], amount, day, [None if gang_id else retired])
    return tuple(
        Trend(rules.name(item), rules.badge(item), first, _running(changes[item], first, state.day), outlook)
        for item, outlook in outlooks.items()
    )


def headcount(state: State, gang_id: int | None, days: int | None = None) -> Trend:
    """The living. Someone traded counts for the gang that had them at the end of the day."""
    run = state.session.connection().execute
    changes: Counter[int] = Counter()
    columns = Member.joined_day, Member.fate_day, Gang.retired_day
    stays = select(*columns, func.count()).join(Member.gang).group_by(*columns)
    for joined, fell, retired, count in run(stays.where(Gang.id == gang_id) if gang_id else stays):
        _count(changes, count, joined, [fell, None if gang_id else retired])
    # Everyone was counted above for their present gang, so move the days before each trade back to the giver.
    moves = select(Transfer.day, Transfer.giver_id, Transfer.taker_id, Member.joined_day).join(Member)
    retirements = dict(run(select(Gang.id, Gang.retired_day)).all())
    for day, giver, taker, joined in run(moves):
        for gang, sign in ((giver, 1), (taker, -1)):
            if gang_id in (None, gang):
                _count(changes, sign, joined, [day, None if gang_id else retirements[gang]])
    first = _first_day(state, gang_id, days)
    return Trend("survivors", PEOPLE_BADGE, first, _running(changes, first, state.day))


def _count(changes: Counter[int], amount: int, since: int, ends: Iterable[int | None]) -> None:
    """Adds the amount on the day `since`, and takes it off again on the earliest of the `ends`, if any."""
    changes[since] += amount
    if end := min(filter(None, ends), default=None):
        changes[max(since, end)] -= amount


def _first_day(state: State, gang_id: int | None, days: int | None) -> int:
    return max(state.gang(gang_id).joined_day if gang_id else 1, state.day - days + 1 if days else 1)


def _running(changes: Counter[int], first: int, today: int) -> tuple[int, ...]:
    return tuple(accumulate(changes[day] for day in range(1, today + 1)))[first - 1 :]
