"""The cards of a trial: a figure with its chart, how the campaigns end, and what is assumed."""

from msgspec import structs
from PySide6.QtWidgets import QWidget

from zcampaign.art.badges import Badge
from zcampaign.autoplay.assumptions import MEANINGS, Assumptions
from zcampaign.autoplay.simulation.results import Results
from zcampaign.autoplay.simulation.wording import at_the_end
from zcampaign_ui.desktop.rules.trial.chart import TrialChart
from zcampaign_ui.desktop.widgets.holders import Slot
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.inputs import Chooser, Number
from zcampaign_ui.desktop.widgets.layout import Card, box, column, row
from zcampaign_ui.desktop.widgets.text import Line, Text, caption

_DOWN = (0, 0.25, 0.5, 1, 1.5, 2, 3, 4, 5)
Row = tuple[str, str, str]  # a title, the figure on trial, and the figure as shipped


class FigureCard(Card):
    def __init__(self, key: str, title: str, meaning: str, badge: Badge, tone: str) -> None:
        self._key = key
        self._chart = TrialChart(title, tone, shares=key != "people")
        self._figure, self._under = Line("–", "title", tone).whole().right(), Line("", "small", "muted").whole().right()
        names = column(Line(title, "name"), Line(meaning, "small", "muted").filling(), gap=0)
        heading = row(BadgeView(badge, 30), (names, 1), column(self._figure, self._under, gap=0))
        super().__init__(column(heading, (self._chart, 1), gap=2, pad=10))

    def present(self, tried: Results, shipped: Results | None) -> None:
        ours, theirs = ([getattr(day, self._key) for day in each.days] if each else [] for each in (tried, shipped))
        self._chart.present(ours, theirs)
        self._figure.say(self._chart.written(ours[-1]))
        self._under.say(f"day {len(ours)}" + (f" · as shipped {self._chart.written(theirs[-1])}" if theirs else ""))


class EndCard(Card):
    def __init__(self) -> None:
        self._rows: Slot[tuple[Row, ...]] = Slot(self._make_rows)
        super().__init__(column(self._rows, pad=12))

    def present(self, tried: Results, shipped: Results | None) -> None:
        theirs = at_the_end(shipped) if shipped else {}
        self._rows.present(tuple((title, ours, theirs.get(title, "")) for title, ours in at_the_end(tried).items()))

    def _make_rows(self, rows: tuple[Row, ...]) -> QWidget:
        compared = any(theirs for *_, theirs in rows)

        def line(title: Line, ours: Line, theirs: Line) -> QWidget:
            figures = (box(row(each.right()), 58) for each in (ours, theirs)[: 1 + compared])
            return box(row((title.filling(), 1), *figures, gap=2))

        heading = line(caption("At the end"), caption("These" if compared else ""), caption("Shipped"))
        lines = (line(Line(title), Line(ours, "strong"), Line(theirs, tone="muted")) for title, ours, theirs in rows)
        return box(column(heading, *lines, gap=3))


class AssumptionsCard(Card):
    def __init__(self) -> None:
        self._fields: dict[str, Number | Chooser] = {}
        rows = []
        for name, figure in structs.asdict(Assumptions()).items():
            meaning = MEANINGS[name]
            if name == "down":
                self._fields[name] = Chooser(meaning.title, [(each, f"{each:g}") for each in _DOWN], figure)
                self._fields[name].setFixedWidth(Number.width_of_one())
            else:
                scale = 100 if meaning.is_share else 1
                number = self._fields[name] = Number(meaning.title, round(figure * scale), round(meaning.most * scale))
                number.setSuffix("%" if meaning.is_share else "")
            rows.append(row(self._fields[name], (Text(meaning.text, "small"), 1)))
        super().__init__(column(caption("The fighting is assumed"), *rows, gap=6, pad=12))

    def assumed(self) -> Assumptions:
        return Assumptions(
            **{name: field.value() / (100 if MEANINGS[name].is_share else 1) for name, field in self._fields.items()}
        )
