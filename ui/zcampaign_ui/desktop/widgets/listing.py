"""A card that lists things. Its rows are kept and rewritten, which is several times quicker than making them."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtWidgets import QWidget

from zcampaign.reports.views import Remark
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button, more_button
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, Part, add, column, row, set_visible
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Line, Text, caption

T = TypeVar("T")


def titled_card(card: Card, title: str, *parts: Part, button: Button | None = None) -> Card:
    if button:
        button.setFixedHeight(px(22))
    layout = column(row((caption(title), 1), button), *parts, gap=4)
    layout.setContentsMargins(px(12), px(8), px(6), px(10))
    card.setLayout(layout)
    return card


class Entry(NamedTuple):
    """The text for each of a row's labels, and the name that its “•••” button is given for screen readers."""

    lines: Sequence[Remark]
    name: str = ""


class ListCard(Card, Generic[T]):
    """`labels` makes a row's labels, which stand one above another unless they are `side_by_side`."""

    def __init__(
        self,
        title: str,
        describe: Callable[[T], Entry],
        labels: Callable[[], Sequence[Text]],
        fill_menu: Callable[[T, Menu], object] | None = None,
        *,
        button: Button | None = None,
        side_by_side: bool = False,
        always: bool = False,
    ) -> None:
        super().__init__()
        self._describe, self._labels, self._fill_menu = describe, labels, fill_menu
        self._side_by_side, self._always = side_by_side, always
        self._things: Sequence[T] = ()
        self._rows: list[tuple[QWidget, Sequence[Text], Button | None]] = []
        self._none, self._list = Line("None.", tone="muted"), column(gap=4)
        titled_card(self, title, self._none, self._list, button=button)

    def present(self, things: Sequence[T]) -> None:
        """With nothing to list it takes up no room, unless it is `always` shown."""
        if things != self._things:
            self._things = things
            while len(self._rows) < len(things):
                self._add_row(len(self._rows))
            for thing, (_, labels, more) in zip(things, self._rows, strict=False):
                entry = self._describe(thing)
                for label, line in zip(labels, entry.lines, strict=True):
                    label.say(line.text, line.tone)
                if more:
                    more.named(f"More for {entry.name}").tip(f"More for {entry.name}")
            for at, (holder, _, _) in enumerate(self._rows):
                set_visible(holder, at < len(things))
        set_visible(self._none, not things)
        set_visible(self, bool(things) or self._always)

    def _add_row(self, at: int) -> None:
        labels, fill = self._labels(), self._fill_menu
        more = more_button("", lambda menu: fill(self._things[at], menu)) if fill else None
        text = row((labels[0], 1), *labels[1:]) if self._side_by_side else column(*labels, gap=0)
        holder = QWidget()
        holder.setLayout(row((text, 1), column(more, STRETCH) if more else None, gap=2))
        add(self._list, holder)
        self._rows.append((holder, labels, more))
