"""A vehicle's card, with the model's photo or else a drawing in the gang's colour."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from zcampaign.art import colours
from zcampaign.reports.careers.page import VehicleLook
from zcampaign.reports.gangs.gang import VehicleView
from zcampaign.reports.gangs.photo_offers import vehicle_photo_offers
from zcampaign.reports.gangs.vehicle_offers import vehicle_offers
from zcampaign.service import Offer
from zcampaign_ui.desktop.careers.extras import CareerButton, Subject
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.gangs.editors import fill_from
from zcampaign_ui.desktop.gangs.photos import VEHICLE_ASPECT, PhotoCard, fill_photo_menu
from zcampaign_ui.desktop.portraits import paint_photo
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import more_button
from zcampaign_ui.desktop.widgets.icons import paint_icon
from zcampaign_ui.desktop.widgets.kept import paint_kept
from zcampaign_ui.desktop.widgets.layout import STRETCH, column, row
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Line, Text

_WIDTH = 124


class PlacedVehicle(NamedTuple):
    place: int  # in the grid of cards
    vehicle: VehicleView
    colour: int  # its gang's


class VehiclePicture(QWidget):
    def __init__(self, client: Client, width: int) -> None:
        super().__init__()
        self._client, self._look = client, VehicleLook("", None)
        self.setFixedSize(px(width), px(width / VEHICLE_ASPECT))

    def present(self, look: VehicleLook, name: str) -> None:
        self._look = look
        self.setAccessibleName(f"{'Photo' if look.photo else 'Drawing'} of {name}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look = self._look
        with QPainter(self) as painter:
            if look.photo:
                paint_photo(painter, self.rect(), self._client, look.photo, look.frame, grey=look.colour is None)
            else:
                drawing = look.icon, colours.gang(look.colour)
                paint_kept(painter, self.rect(), drawing, partial(self._draw, *drawing))

    def _draw(self, icon: str, ground: str, painter: QPainter, area: QRectF) -> None:
        """Against a low sun, as a member's stencil is."""
        width, height = self.width(), self.height()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(ground))
        painter.drawRoundedRect(area, width / 12, width / 12)
        painter.setBrush(QColor(255, 255, 255, 61))
        painter.drawEllipse(QRect((width - height) // 2, 0, height, height).adjusted(3, 3, -3, -3))
        side = round(height * 0.92)
        paint_icon(painter, icon, (width - side) / 2, (height - side) / 2, side, QColor(colours.INK))


class VehicleCard(PhotoCard):
    def __init__(self, client: Client, placed: PlacedVehicle) -> None:
        super().__init__(client)
        self._vehicle_id = placed.vehicle.id
        self._picture, self._name = VehiclePicture(client, _WIDTH), Line(style="name").filling()
        self._more = more_button("", self._fill_menu)
        self._summary, self._status = Text(style="small", tone="muted"), Text(style="strong", size=0.9)
        self._notes = Line("", "small", "muted").filling()
        self._career = CareerButton(client)
        lines = self._summary, self._status, self._notes, STRETCH, self._career
        text = column(row((self._name, 1), self._more, gap=0), *lines, gap=2)
        layout = row(column(self._picture, STRETCH), (text, 1), gap=11)
        layout.setContentsMargins(px(9), px(9), px(6), px(7))
        self.setLayout(layout)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.present(placed)

    def present(self, placed: PlacedVehicle) -> None:
        self._vehicle_id, vehicle = placed.vehicle.id, placed.vehicle
        self.setAccessibleName(vehicle.label)
        colour = None if vehicle.wreck else placed.colour
        self._picture.present(VehicleLook(vehicle.icon, colour, vehicle.photo, vehicle.frame), vehicle.label)
        self._name.say(vehicle.label)
        self._more.named(f"More for {vehicle.label}").tip("Parking, repairs, notes, a photo…")
        self._summary.say(vehicle.summary)
        self._status.say(vehicle.status.text, vehicle.status.tone)
        self._notes.say_or_hide(vehicle.notes)
        self._career.present(Subject(vehicle.id, is_vehicle=True), vehicle.label, vehicle.career.line)

    def photo_offers(self) -> tuple[Offer, ...]:
        return self.client.read(vehicle_photo_offers, self._vehicle_id)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._more.open_menu(self._fill_menu, self._picture)

    def _fill_menu(self, menu: Menu) -> None:
        fill_from(self, self.client, vehicle_offers, self._vehicle_id, menu)
        fill_photo_menu(self, self.client, self.photo_offers(), menu)
