"""The steps of a gang's wrap-up: the strip that names them, the heading of each, and a plug-in's cards."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign.art.badges import Badge
from zcampaign.reports.careers.extras import Step, StepRow
from zcampaign_ui.desktop.careers.extras import OfferStack
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.portraits import PortraitLabel
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Grid
from zcampaign_ui.desktop.widgets.icons import BadgeView, Chips
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, add, column, row, set_visible
from zcampaign_ui.desktop.widgets.text import Line, Text, caption


class StepStrip(QWidget):
    """A button for each step, which scrolls to it. One that waits for the player is yellow."""

    def __init__(self, go_to: Callable[[int], object]) -> None:
        super().__init__()
        self._go_to = go_to
        self._steps: Sequence[Step] = ()
        self._buttons: list[Button] = []
        self._row = row(gap=4)
        self.setLayout(self._row)

    def present(self, steps: Sequence[Step]) -> None:
        self._steps = steps
        while len(self._buttons) < len(steps):
            self._buttons.append(Button("", partial(self._pressed, len(self._buttons)), small=True).squeezable())
            add(self._row, self._buttons[-1], 1)
        for number, (button, step) in enumerate(zip(self._buttons, steps, strict=False), 1):
            button.say(f"{number}  {step.title}")
            button.named(f"Step {number}: {step.title}").tip("Something here is waiting" if step.waiting else "")
            button.show_icon(step.badge.icon if step.waiting else step.badge)
            button.dress("primary" if step.waiting else "plain")
        for at, button in enumerate(self._buttons):
            set_visible(button, at < len(steps))

    def _pressed(self, at: int) -> None:
        self._go_to(self._steps[at].place)


class StepSection(QWidget):
    """A step's heading over its body. With no body given, that is a card for each of the step's rows.

    A body of one line stands `beside` the heading.
    """

    def __init__(self, client: Client, body: QWidget | None = None, *, beside: bool = False) -> None:
        super().__init__()
        self._title, self._text = caption("").whole(), Line("", "small", "muted").filling()
        self._rows: Grid[tuple[int, StepRow]] | None = None
        if body is None:
            body = self._rows = Grid(partial(_RowCard, client), lambda each: each[0], narrowest=268, gap=5)
        if beside:
            self.setLayout(row(self._title, (body, 1)))
        else:
            self.setLayout(column(row(self._title, (self._text, 1)), (body, 1), gap=1))

    def present(self, number: int, step: Step) -> None:
        self._title.say(f"{number} · {step.title}", "amber" if step.waiting else "muted")
        self._text.say(step.text)
        if self._rows is not None:
            self._rows.present(list(enumerate(step.rows)))
            set_visible(self._rows, bool(step.rows))


class _RowCard(Card):
    def __init__(self, client: Client, placed: tuple[int, StepRow]) -> None:
        super().__init__()
        self._badge, self._portrait = BadgeView(Badge(""), 36), PortraitLabel(client, 44)
        self._title, self._text = Text(style="name"), Text(style="small", tone="muted")
        self._chips, self._offers = (
            Chips(style="small", side=17, lines=3).filling(),
            OfferStack(client),
        )
        told = column(self._title, self._text, self._chips, STRETCH, self._offers, gap=3)
        self.setLayout(row(column(self._badge, self._portrait, STRETCH), (told, 1), pad=7))
        self.present(placed)

    def present(self, placed: tuple[int, StepRow]) -> None:
        _, shown = placed
        self.dress(*(("card", "accent", 2) if shown.picked else ("card", "line", 1)))
        if isinstance(shown.picture, Badge):
            self._badge.present(shown.picture)
        else:
            self._portrait.present(shown.picture, shown.title)
        set_visible(self._badge, isinstance(shown.picture, Badge))
        set_visible(self._portrait, not isinstance(shown.picture, Badge))
        self._title.say(shown.title)
        self._text.say_or_hide(shown.text)
        self._chips.present(shown.chips)
        set_visible(self._chips, bool(shown.chips))
        self._offers.present(shown.offers, shown.title)
