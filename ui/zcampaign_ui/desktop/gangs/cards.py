"""A member's card and a stock's tile."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from zcampaign import words
from zcampaign.art.badges import Badge, Chip
from zcampaign.reports.convoy.supplies import Tile
from zcampaign.reports.gangs.member_offers import edit_offer
from zcampaign.reports.gangs.members import MemberView, alike
from zcampaign.reports.gangs.photo_offers import photo_offers
from zcampaign.service import Offer
from zcampaign_ui.desktop.careers.extras import CareerButton, ExtraView, Subject
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.gangs.member_form import edit_member
from zcampaign_ui.desktop.gangs.member_menu import fill_member_menu
from zcampaign_ui.desktop.gangs.photos import PhotoCard, fill_photo_menu
from zcampaign_ui.desktop.portraits import PortraitLabel
from zcampaign_ui.desktop.theme import colour, px
from zcampaign_ui.desktop.widgets.button import Button, more_button
from zcampaign_ui.desktop.widgets.icons import Chips, paint_badge, paint_icon
from zcampaign_ui.desktop.widgets.kept import paint_kept
from zcampaign_ui.desktop.widgets.layout import STRETCH, column, row, set_visible
from zcampaign_ui.desktop.widgets.menu import Callback
from zcampaign_ui.desktop.widgets.scaling import scaled, scaled_font
from zcampaign_ui.desktop.widgets.text import Line, Text, fitted, set_tip

_MIDDLE = int(Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine)
_WRAPPED_UPWARDS = int(Qt.AlignmentFlag.AlignBottom | Qt.TextFlag.TextWordWrap)
_KIT_LINES = 3


class PlacedMember(NamedTuple):
    place: int  # in the grid of cards
    member: MemberView


class TileButton(Button):
    def __init__(self, tile: Tile, edit: Callback) -> None:
        super().__init__(tile.title, edit)
        self.squeezable().setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.present(tile)

    def present(self, tile: Tile) -> None:
        self.tile = tile
        self.say(tile.title)
        self.tip(words.dotted(f"{tile.amount:,}", tile.remark.text, "click to set it, or to see its ledger"))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(scaled(self, 120), scaled(self, 58))

    def paint_face(self, painter: QPainter) -> None:
        tile, side, left = self.tile, scaled(self, 38), scaled(self, 56)
        paint_badge(painter, tile.badge, scaled(self, 10), (self.height() - side) / 2, side)
        figure, width = fitted(f"{tile.amount:,}", scaled_font(self, "figure", 0.85))
        for text, font, tone, baseline in (
            (tile.title, scaled_font(self, "caption"), "muted", 20),
            (figure, scaled_font(self, "figure", 0.85), "plain", 46),
        ):
            painter.setFont(font)
            painter.setPen(colour(tone))
            painter.drawText(left, scaled(self, baseline), fitted(text, font, self.width() - left - 2)[0])
        beside = QRectF(self.rect()).adjusted(left + width + scaled(self, 6), 0, -2, -scaled(self, 8))
        painter.setFont(scaled_font(self, "small"))
        painter.setPen(colour(tile.remark.tone))
        painter.drawText(beside, _WRAPPED_UPWARDS, tile.remark.text)


class Pill(NamedTuple):
    text: str
    icon: str = ""
    figure: str = ""  # it follows in bold
    suspended: bool = False


class Pills(QWidget):
    """Skills in rings, or figures in boxes, wrapping. A skill that is suspended today is struck through."""

    def __init__(self) -> None:
        super().__init__()
        self._pills: Sequence[Pill] = ()
        self._placed: dict[int, list[QRect]] = {}  # by width, since a layout asks many times
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def present(self, pills: Sequence[Pill], spoken: str) -> None:
        if pills != self._pills:
            self._pills, self._placed = pills, {}
            self.updateGeometry()
            self.update()
            self.setAccessibleName(spoken)
        set_visible(self, bool(pills))

    def rescale(self) -> None:
        self._placed = {}
        self.updateGeometry()

    def heightForWidth(self, width: int) -> int:
        return self._areas(width)[-1].bottom() + 2 if self._pills else 0

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for pill, area in zip(self._pills, self._areas(self.width()), strict=True):
                paint_kept(painter, area, pill, partial(self._paint, pill))

    def _paint(self, pill: Pill, painter: QPainter, area: QRectF) -> None:
        area = area.adjusted(0.5, 0.5, -0.5, -0.5)
        radius = scaled(self, 4) if pill.figure else area.height() / 2
        painter.setPen(colour("hover" if pill.figure else "line"))
        painter.setBrush(colour("hover" if pill.figure else "card"))
        painter.drawRoundedRect(area, radius, radius)
        area = area.adjusted(scaled(self, 6), 0, 0, 0)
        if pill.icon:
            side = scaled(self, 13)
            paint_icon(painter, pill.icon, area.left(), area.center().y() - side / 2, side, colour("muted"))
            area.setLeft(area.left() + scaled(self, 16))
        font = QFont(scaled_font(self, "small"))
        font.setStrikeOut(pill.suspended)
        quiet = pill.suspended or pill.figure
        for whole, face, tone in (
            (pill.text, font, "muted" if quiet else "plain"),
            (pill.figure, self._bold(), "plain"),
        ):
            text, width = fitted(whole, face, int(area.width()))
            painter.setFont(face)
            painter.setPen(colour(tone))
            painter.drawText(area, _MIDDLE, text)
            area.setLeft(area.left() + width + scaled(self, 4))

    def _bold(self) -> QFont:
        return scaled_font(self, "strong", 0.9)

    def _areas(self, room: int) -> list[QRect]:
        if room not in self._placed:
            self._placed[room] = list(self._place(room))
        return self._placed[room]

    def _place(self, room: int) -> Iterator[QRect]:
        font, bold, height, x, y = scaled_font(self, "small"), self._bold(), scaled(self, 19) + 1, 0, 1
        for pill in self._pills:
            width = fitted(pill.text, font)[1] + fitted(pill.figure, bold)[1] + scaled(self, 30 if pill.icon else 16)
            if x and x + width >= room:
                x, y = 0, y + scaled(self, 22)
            yield QRect(x, y, min(width + 1, room), height)
            x += width + scaled(self, 4)


class MemberCard(PhotoCard):
    """It is kept when another gang is shown, and rewritten for the member in the same place."""

    def __init__(self, client: Client, placed: PlacedMember) -> None:
        super().__init__(client)
        self._member_id = placed.member.id
        self._portrait, self._name = PortraitLabel(client, 100), Line(style="name").filling()
        self._portrait.setToolTip("Click for a photo or another portrait. You can also drop or paste a photo here.")
        self._more = more_button("", lambda menu: fill_member_menu(self, client, self._member_id, menu))
        self._traits, self._kit = (
            Chips(side=16, style="small", lines=2),
            Chips(style="strong", side=18, lines=_KIT_LINES),
        )
        self._skills, self._stats = Pills(), Pills()
        self._weapons, self._notes = Text(style="small", tone="muted"), Line("", "small", "muted").filling()
        self._status = Text(style="strong", size=0.9)
        self._extra, self._career = ExtraView(client), CareerButton(client)
        lines = self._traits.filling(), self._skills, self._kit.filling(), self._stats, self._weapons, self._notes
        ending = self._status, STRETCH, self._extra, self._career
        text = column(row((self._name, 1), self._more, gap=0), *lines, *ending, gap=3)
        layout = row(column(self._portrait, STRETCH), (text, 1), gap=11)
        layout.setContentsMargins(px(9), px(9), px(6), px(7))
        self.setLayout(layout)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.present(placed)

    def present(self, placed: PlacedMember) -> None:
        self._member_id, member = placed.member.id, placed.member
        self.setAccessibleName(member.label)
        self._portrait.present(member.portrait, member.label)
        self._name.say(member.label)
        self._more.named(f"More for {member.label}").tip("Kit, injuries, a photo…")
        trade = member.background
        self._traits.present([member.quality, Chip(Badge(trade.icon), trade.name), Chip(None, member.age, "muted")])
        set_tip(self, trade.text and f"{trade.name}: {trade.text}")
        names = [f"{skill.name} (suspended)" if skill.suspended else skill.name for skill in member.skills]
        skills = [Pill(skill.name, skill.icon, suspended=skill.suspended) for skill in member.skills]
        self._skills.present(skills, words.listed(names))
        set_tip(self._skills, ". ".join(f"{skill.name}: {skill.text}" for skill in member.skills))
        kit = [Chip(Badge(pieces[0].icon), words.capital(name)) for name, pieces in alike(member.kit).items()]
        self._kit.present(kit or [Chip(Badge("hand-back-right", "muted"), "Unarmed", "muted")])
        self._stats.present([Pill(each.name, figure=each.text) for each in member.stats], words.dotted(*member.profile))
        weapons = (f"{words.capital(line.name)}: {line}" for piece in member.kit for line in piece.lines)
        self._weapons.say_or_hide("\n".join(dict.fromkeys(weapons)))
        typed = 0 if member.career.extra.bar else member.details.experience
        experience = f"{typed} XP" if typed else ""
        self._notes.say_or_hide(words.dotted(experience, member.details.notes))
        status = member.status
        self._status.say_or_hide(words.dotted(*(each.text for each in status)), status[0].tone if status else "")
        self._extra.present(member.career.extra, member.label)
        self._career.present(Subject(member.id), member.label, member.career.line)
        self.dress(*(("card", "accent", 2) if member.career.extra.offers else ("card", "line", 1)))

    def photo_offers(self) -> tuple[Offer, ...]:
        return self.client.read(photo_offers, self._member_id)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._portrait.geometry().contains(event.position().toPoint()):
            offers = self.photo_offers()
            self._more.open_menu(lambda menu: fill_photo_menu(self, self.client, offers, menu), self._portrait)
        else:
            edit_member(self, self.client, self.client.read(edit_offer, self._member_id))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()
