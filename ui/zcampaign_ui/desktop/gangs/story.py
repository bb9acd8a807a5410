"""A gang's story: its road so far, and the fallen."""

from collections.abc import Sequence
from functools import partial
from textwrap import shorten
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.reports.gangs.members import MemberView
from zcampaign.reports.gangs.road import Milestone, road_so_far
from zcampaign.reports.views import NamedId
from zcampaign_ui.desktop.careers.extras import CareerButton, Subject
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.gangs.cards import PlacedMember
from zcampaign_ui.desktop.gangs.member_menu import fill_member_menu
from zcampaign_ui.desktop.portraits import PortraitLabel
from zcampaign_ui.desktop.widgets.button import Button, more_button
from zcampaign_ui.desktop.widgets.holders import Grid
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row, set_visible
from zcampaign_ui.desktop.widgets.listing import titled_card
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Line, Text, set_tip

_FALLEN_SHOWN, _VEHICLES_SHOWN, _MILESTONES = 4, 2, 5
_LONGEST = 90  # characters of a milestone; its tooltip has the whole day


class TheFallen(NamedTuple):
    members: tuple[MemberView, ...]
    vehicles: tuple[NamedId, ...]  # abandoned


class RoadCard(Card):
    """It is often below the fold, so it is read only when it is in sight."""

    def __init__(self, client: Client) -> None:
        super().__init__()
        self._client, self._gang_id, self._is_stale = client, 0, False
        self._days: Grid[tuple[int, Milestone]] = Grid(_Day, lambda each: each[0], gap=12)
        titled_card(self, "Their road so far", self._days)

    def present(self, gang_id: int) -> None:
        was, self._gang_id, self._is_stale = self._gang_id, gang_id, True
        if not self.visibleRegion().isEmpty():
            self._read()
        elif gang_id != was:
            self._days.present([])

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._is_stale:
            QTimer.singleShot(0, self, self._read)  # a paint may not add widgets

    def _read(self) -> None:
        if self._is_stale and any(gang.id == self._gang_id for gang in self._client.overview.gangs):
            road, self._is_stale = self._client.read(road_so_far, self._gang_id), False
            self._days.present(list(enumerate(road)), _MILESTONES if len(road) > 2 else 2)


class _Day(QWidget):
    def __init__(self, placed: tuple[int, Milestone]) -> None:
        super().__init__()
        self._badge, self._day = BadgeView(placed[1].badge, 30), Line(style="strong")
        self._text = Text(style="small", tone="muted")
        self.setLayout(row(column(self._badge, STRETCH), (column(self._day, self._text, STRETCH, gap=0), 1)))
        self.present(placed)

    def present(self, placed: tuple[int, Milestone]) -> None:
        _, milestone = placed
        self._badge.present(milestone.badge)
        self._day.say(f"Day {milestone.day}")
        self._text.say(shorten(milestone.text, _LONGEST, placeholder="…"))
        set_tip(self, milestone.whole_day)


class FallenCard(Card):
    """The latest few, with the rest in a menu."""

    def __init__(self, client: Client, fallen: TheFallen) -> None:
        super().__init__()
        self._client = client
        self._earlier: Sequence[MemberView] = ()
        self._more = Button("", kind="quiet", small=True).opening(self._fill_earlier)
        self._latest: Grid[PlacedMember] = Grid(partial(_Fallen, client), lambda each: each.place, gap=5)
        self._vehicles: Grid[NamedId] = Grid(partial(_abandoned, client), lambda each: each.id, gap=0)
        self._earlier_vehicles: Sequence[NamedId] = ()
        titled_card(self, "The fallen", self._latest, self._vehicles, STRETCH, button=self._more)
        self.present(fallen)

    def present(self, fallen: TheFallen) -> None:
        latest_first = sorted(fallen.members, key=lambda member: (member.fate_day, member.id), reverse=True)
        self._earlier = latest_first[_FALLEN_SHOWN:]
        self._latest.present([PlacedMember(at, each) for at, each in enumerate(latest_first[:_FALLEN_SHOWN])])
        self._vehicles.present(fallen.vehicles[:_VEHICLES_SHOWN])
        self._earlier_vehicles = fallen.vehicles[_VEHICLES_SHOWN:]
        more = len(self._earlier) + len(self._earlier_vehicles)
        self._more.say(f"{more} more")
        set_visible(self._more, bool(more))

    def _fill_earlier(self, menu: Menu) -> None:
        for each in self._earlier:
            name = words.dotted(each.label, each.status[0].text)
            menu.sub(name).filled_on_opening(partial(self._fill_member, each.id))
        for vehicle in self._earlier_vehicles:
            wanted = partial(self._client.career_wanted.emit, Subject(vehicle.id, is_vehicle=True))
            menu.item(words.dotted(vehicle.name, "Abandoned"), wanted)

    def _fill_member(self, member_id: int, menu: Menu) -> None:
        menu.item("Career", partial(self._client.career_wanted.emit, Subject(member_id)), icon="book-account-outline")
        fill_member_menu(self, self._client, member_id, menu)


def _abandoned(client: Client, vehicle: NamedId) -> QWidget:
    button = CareerButton(client)
    button.present(Subject(vehicle.id, is_vehicle=True), vehicle.name, words.dotted(vehicle.name, "abandoned"))
    return button


class _Fallen(QWidget):
    def __init__(self, client: Client, placed: PlacedMember) -> None:
        super().__init__()
        self._portrait, self._name = PortraitLabel(client, 34), Line(style="strong").filling()
        self._end, self._epitaph = Text(style="small", tone="muted"), Text(style="small")
        self._career = CareerButton(client)
        self._more = more_button("", lambda menu: fill_member_menu(self, client, self._member_id, menu))
        text = column(
            row((self._name, 2), (self._career, 1), self._more, gap=0), self._end, self._epitaph, STRETCH, gap=0
        )
        self.setLayout(row(column(self._portrait, STRETCH), (text, 1)))
        self.present(placed)

    def present(self, placed: PlacedMember) -> None:
        member = placed.member
        self._member_id: int = member.id
        self._portrait.present(member.portrait, member.label)
        self._name.say(member.label)
        self._epitaph.say(f"“{member.career.epitaph}”")
        self._career.present(Subject(member.id), member.label, "")
        self._end.say(words.dotted(member.status[0].text, member.background.name))
        self._more.named(f"More for {member.label}").tip(f"More for {member.label}")
