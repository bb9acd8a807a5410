"""The Road screen's card for the event between stops."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from zcampaign.art.badges import Badge, Chip
from zcampaign.season.reports.road_events import EventView, OptionView, OutcomeView, todays_event
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.offers import fill_menu
from zcampaign_ui.desktop.road.part import RoadWidget
from zcampaign_ui.desktop.widgets.button import Button, more_button
from zcampaign_ui.desktop.widgets.holders import Slot
from zcampaign_ui.desktop.widgets.icons import BadgeView, Chips
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, box, column, row
from zcampaign_ui.desktop.widgets.scaling import inherit_scale
from zcampaign_ui.desktop.widgets.text import Line, Text, caption

_NOTHING = "Nothing gained or lost"


class EventCard(RoadWidget):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._slot: Slot[EventView | None] = Slot(lambda view: self._card(view) if view else None)
        self.setLayout(column(self._slot))

    def refresh(self, changes: Changes) -> None:
        view = self.client.read(todays_event)
        self.wanted = view is not None
        self.waiting = bool(view and any(not option.offer.why_not for option in view.options))
        self.heading = ("On the way here", "The convoy has something to decide") if self.waiting else None
        self._slot.present(view)

    def _card(self, view: EventView) -> Card:
        overrule = more_button(
            "Overrule the event", lambda menu: fill_menu(self.window(), self.client, menu, view.overrule)
        )
        title = row(BadgeView(Badge(view.icon, "accent"), 28), (Text(view.name, "name"), 1), overrule)
        if view.options:
            tiles = (_OptionTile(self.client, option) for option in view.options)
            default = Text(view.default, "small", "muted") if view.default else None
            body = column(Text(view.text), *tiles, default, gap=6)
            return Card(column(title, body, gap=6, pad=12)).dress(border="accent" if self.waiting else "line")
        told = _told(view) if view.chosen else None
        return Card(column(caption("ON THE WAY HERE"), title, Text(view.text, "small", "muted"), told, gap=6, pad=12))


def _told(view: EventView) -> QLayout:
    return column(Text(view.chosen, "strong"), Text(view.told), _chips(view.changes, _NOTHING), gap=4)


class _OptionTile(Button):
    """All of it is one button: the option, who opens it, and what it costs and gives."""

    def __init__(self, client: Client, option: OptionView) -> None:
        parts = [
            Text(option.offer.label, "strong", "plain" if option.is_open else "muted"),
            _chips(option.opened_by) if option.opened_by else None,
            _chips(option.effects, _NOTHING) if option.is_open and (option.effects or not option.die) else None,
            *(_outcome(option.die, outcome) for outcome in option.outcomes),
        ]
        self._face = box(column(*parts, gap=1, pad=7))
        super().__init__(option.offer.label, partial(client.take, option.offer), "filled")
        self._face.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setLayout(column(self._face))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setEnabled(not option.offer.why_not)
        self.tip(option.offer.why_not or _in_words(option))

    def rescale(self) -> None:
        """Scaling stops at a control, so it is passed on from here."""
        super().rescale()
        inherit_scale(self._face)

    def sizeHint(self) -> QSize:
        return QWidget.sizeHint(self)

    def minimumSizeHint(self) -> QSize:
        return QWidget.minimumSizeHint(self)

    def paint_face(self, painter: QPainter) -> None:
        """Its labels paint themselves."""


def _outcome(die: str, outcome: OutcomeView) -> QLayout:
    odds = Line(f"{die} {outcome.faces} · {outcome.chance}", "small", "muted").whole()
    return row(column(odds, STRETCH, gap=0, pad=1), (_chips(outcome.effects, "Nothing"), 1), gap=6)


def _chips(chips: Sequence[Chip], empty: str = "") -> Chips:
    return Chips(chips, "small", side=15, lines=max(2, len(chips)), empty=empty).filling()


def _in_words(option: OptionView) -> str:
    """For screen readers, and for a name that is too long for its line."""

    def listed(chips: Sequence[Chip]) -> str:
        return ", ".join(chip.text for chip in chips)

    rolled = (f"On {each.faces} ({each.chance}): {listed(each.effects) or 'nothing'}" for each in option.outcomes)
    return ". ".join(filter(None, (listed(option.opened_by), listed(option.effects), *rolled))) or _NOTHING
