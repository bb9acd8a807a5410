"""What an action changed, so that a front end reads again only the reports that can differ."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from zcampaign.campaign.history import OUTSIDE_UNDO, Line
from zcampaign.campaign.models import Base, Campaign, Lesson, Loan

Report = Callable[..., object]
R = TypeVar("R", bound=Report)

_PLAY = frozenset(Base.metadata.tables) - OUTSIDE_UNDO
TABLES_READ: dict[Report, frozenset[str]] = {}


def _tables(*models: type[Base]) -> frozenset[str]:
    return frozenset(model.__tablename__ for model in models)


_SHARED = _tables(Campaign, Loan, Lesson)


class Changes(NamedTuple):
    tables: frozenset[str] = frozenset()
    gangs: frozenset[int] = frozenset()

    def __bool__(self) -> bool:
        return bool(self.tables)

    def plus(self, other: "Changes") -> "Changes":
        return Changes(self.tables | other.tables, self.gangs | other.gangs)

    def affect(self, *reports: Report) -> bool:
        """Whether any of them may now give another view. One that does not say what it reads always may."""
        return any(self.tables & TABLES_READ.get(report, self.tables) for report in reports)

    def affect_gang(self, gang_id: int) -> bool:
        """Whether a view of that gang may differ. The day, the rules, loans and lessons can concern any gang."""
        return gang_id in self.gangs or not self.tables.isdisjoint(_SHARED)


JOURNAL_ONLY = Changes(_tables(Line))
EVERYTHING = Changes(_PLAY).plus(JOURNAL_ONLY)


def reads(*models: type[Base]) -> Callable[[R], R]:
    """Marks a report as depending only on these models, the day and the rules."""
    return _reading(_tables(Campaign, *models))


def reads_all_but(*models: type[Base]) -> Callable[[R], R]:
    """Marks a report as depending on neither these models nor the journal."""
    return _reading(_PLAY - _tables(*models))


def _reading(tables: frozenset[str]) -> Callable[[R], R]:
    def mark(report: R) -> R:
        TABLES_READ[report] = tables
        return report

    return mark
