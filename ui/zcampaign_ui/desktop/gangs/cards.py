"""A member's card and a stock's tile."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QFont, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from zcampaign import words
from zcampaign.reports.convoy.supplies import Tile
from zcampaign.reports.gangs.member_offers import edit_offer
from zcampaign.reports.gangs.members import Ability, MemberView, alike, photo
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.gangs.member_form import edit_member
from zcampaign_ui.desktop.gangs.member_menu import fill_member_menu
from zcampaign_ui.desktop.theme import colour, px
from zcampaign_ui.desktop.widgets.button import Button, more_button
from zcampaign_ui.desktop.widgets.holders import Slot
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, box, column, row, set_visible
from zcampaign_ui.desktop.widgets.menu import Callback
from zcampaign_ui.desktop.widgets.text import Line, Text, set_tip

_ELIDE = Qt.TextElideMode.ElideRight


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
        return QSize(px(120), px(72))

    def paint_face(self, painter: QPainter) -> None:
        tile, left = self.tile, px(16)
        painter.setFont(theme.font("caption"))
        painter.setPen(colour("muted"))
        painter.drawText(left, px(21), tile.title)
        painter.setFont(theme.font("figure", 1.05))
        painter.setPen(colour("plain"))
        painter.drawText(left, px(56), f"{tile.amount:,}")
        left += painter.fontMetrics().horizontalAdvance(f"{tile.amount:,}") + px(6)
        painter.setFont(theme.font("body", 0.93))
        painter.setPen(colour(tile.remark.tone))
        painter.drawText(
            left, px(56), painter.fontMetrics().elidedText(tile.remark.text, _ELIDE, self.width() - left - 4)
        )
        painter.setClipRect(0, 0, 5, self.height())
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour(tile.colour))
        painter.drawRoundedRect(self.rect(), 6, 6)


class Chips(QWidget):
    """Skills in pills, wrapping. One that is suspended today is struck through."""

    def __init__(self) -> None:
        super().__init__()
        self._skills: Sequence[Ability] = ()
        self._widths: list[int] = []
        self.setFont(theme.font("small"))
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def present(self, skills: Sequence[Ability]) -> None:
        self._skills = skills
        self._widths = [self.fontMetrics().horizontalAdvance(skill.name) + px(16) for skill in skills]
        self.updateGeometry()
        self.update()
        set_visible(self, bool(skills))
        names = [f"{skill.name} (suspended)" if skill.suspended else skill.name for skill in skills]
        self.setAccessibleName(words.listed(names))
        set_tip(self, ". ".join(f"{skill.name}: {skill.text}" for skill in skills))

    def heightForWidth(self, width: int) -> int:
        return max((int(pill.bottom()) + 2 for pill in self._pills(width)), default=0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for skill, pill in zip(self._skills, self._pills(self.width()), strict=True):
                font = QFont(self.font())
                font.setStrikeOut(skill.suspended)
                painter.setFont(font)
                painter.setPen(colour("line"))
                painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2)
                painter.setPen(colour("muted" if skill.suspended else "plain"))
                painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, skill.name)

    def _pills(self, room: int) -> list[QRectF]:
        pills, x, y = [], 0, 1
        for width in self._widths:
            if x and x + width >= room:
                x, y = 0, y + px(24)
            pills.append(QRectF(x + 0.5, y + 0.5, min(width, room - 1), px(20)))
            x += width + px(4)
        return pills


class Photo(QWidget):
    def __init__(self, jpeg: bytes, name: str) -> None:
        super().__init__()
        self.picture = QPixmap()
        self.picture.loadFromData(jpeg)
        self.setFixedSize(px(68), px(88))
        self.setAccessibleName(f"Photo of {name}")
        size = self.size() * self.devicePixelRatioF()
        filled = self.picture.scaled(
            size, Qt.AspectRatioMode.KeepAspectRatioByExpanding, Qt.TransformationMode.SmoothTransformation
        )
        self.picture = filled.copy(
            (filled.width() - size.width()) // 2, (filled.height() - size.height()) // 2, size.width(), size.height()
        )
        self.picture.setDevicePixelRatio(self.devicePixelRatioF())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QBrush(self.picture))
            painter.drawRoundedRect(self.rect(), 6, 6)


class MemberCard(Card):
    """It is kept when another gang is shown, and rewritten for the member in the same place."""

    def __init__(self, client: Client, placed: PlacedMember) -> None:
        super().__init__()
        self._client, self._member_id = client, placed.member.id
        self._name, self._summary = Line(style="name").filling(), Text(size=0.97)
        self._more = more_button("", lambda menu: fill_member_menu(self, client, self._member_id, menu))
        self._notes, self._skills = Line(tone="muted", size=0.97).filling(), Chips()
        self._kit, self._profile = Text(style="strong", size=0.97), Text(tone="muted", size=0.93)
        self._status = Text(style="strong", size=0.9)
        self._photo: Slot[tuple[str | None, str]] = Slot(self._make_photo)
        lines = self._summary, self._notes, self._skills, self._kit, self._profile, self._status
        layout = row(self._photo, (column(row((self._name, 1), self._more), *lines, STRETCH, gap=3), 1), gap=10)
        layout.setContentsMargins(px(12), px(9), px(6), px(8))
        self.setLayout(layout)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.present(placed)

    def present(self, placed: PlacedMember) -> None:
        self._member_id, member = placed.member.id, placed.member
        self.setAccessibleName(member.name)
        self._name.say(member.name)
        self._more.named(f"More for {member.name}").tip("Kit, injuries, a photo…")
        self._summary.say(member.summary)
        set_tip(self._summary, member.background.text and f"{member.background.name}: {member.background.text}")
        self._notes.say_or_hide(member.details.notes)
        self._skills.present(member.skills)
        self._kit.say(words.capital(", ".join(alike(member.kit))) or "Unarmed")
        experience = f"{member.details.experience} XP" if member.details.experience else ""
        self._profile.say_or_hide(words.dotted(*member.profile, experience))
        status = member.status
        self._status.say_or_hide(words.dotted(*(each.text for each in status)), status[0].tone if status else "")
        self._photo.present((member.photo, member.name if member.photo else ""))

    def _make_photo(self, shown: tuple[str | None, str]) -> QWidget | None:
        hash, name = shown
        return box(column(Photo(self._client.read(photo, hash), name), STRETCH)) if hash else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        edit_member(self, self._client, self._client.read(edit_offer, self._member_id))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()
