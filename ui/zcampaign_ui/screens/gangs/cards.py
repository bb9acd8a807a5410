"""A member's card and a stock's tile."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QFont, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from zcampaign import words
from zcampaign.reports.members import Ability, MemberView, photo
from zcampaign.reports.supplies import Tile
from zcampaign_ui import theme
from zcampaign_ui.desk import Desk
from zcampaign_ui.screens.gangs.member_form import edit_member
from zcampaign_ui.screens.gangs.member_menu import fill_member_menu
from zcampaign_ui.theme import colour, px
from zcampaign_ui.widgets.button import Button, more_button
from zcampaign_ui.widgets.layout import STRETCH, Card, column, row
from zcampaign_ui.widgets.menu import Deed
from zcampaign_ui.widgets.text import Line, Text, set_tip

_ELIDE = Qt.TextElideMode.ElideRight


class TileButton(Button):
    def __init__(self, tile: Tile, edit: Deed) -> None:
        super().__init__(tile.title, edit)
        self.tile = tile
        self.squeezable().tip(
            words.dotted(f"{tile.amount:,}", tile.remark.text, "click to set it, or to see its ledger")
        )
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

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

    def __init__(self, skills: Sequence[Ability]) -> None:
        super().__init__()
        self._skills = skills
        self.setFont(theme.font("small"))
        self._widths = [self.fontMetrics().horizontalAdvance(skill.name) + px(16) for skill in skills]
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setAccessibleName(words.listed(skill.name + " (suspended)" * skill.suspended for skill in skills))
        set_tip(self, ". ".join(f"{skill.name}: {skill.text}" for skill in skills))

    def heightForWidth(self, width: int) -> int:
        return int(self._boxes(width)[-1].bottom()) + 2

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for skill, box in zip(self._skills, self._boxes(self.width()), strict=True):
                font = QFont(self.font())
                font.setStrikeOut(skill.suspended)
                painter.setFont(font)
                painter.setPen(colour("line"))
                painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
                painter.setPen(colour("muted" if skill.suspended else "plain"))
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, skill.name)

    def _boxes(self, room: int) -> list[QRectF]:
        boxes, x, y = [], 0, 1
        for width in self._widths:
            if x and x + width >= room:
                x, y = 0, y + px(24)
            boxes.append(QRectF(x + 0.5, y + 0.5, min(width, room - 1), px(20)))
            x += width + px(4)
        return boxes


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
    def __init__(self, desk: Desk, gang_id: int, member: MemberView) -> None:
        super().__init__()
        self._edit = partial(edit_member, self, desk, member)
        more = more_button(f"More for {member.name}", partial(fill_member_menu, self, desk, gang_id, member))
        kit = words.capital(", ".join(piece.name for piece in member.kit)) or "Unarmed"
        experience = f"{member.details.experience} XP" if member.details.experience else ""
        summary = Text(member.summary, zoom=0.97)
        set_tip(summary, member.background.text and f"{member.background.name}: {member.background.text}")
        status = member.status
        text = column(
            row((Line(member.name, "name").filling(), 1), more),
            summary,
            Line(member.details.notes, tone="muted", zoom=0.97).filling() if member.details.notes else None,
            Chips(member.skills) if member.skills else None,
            Text(kit, "strong", zoom=0.97),
            Text(profile, tone="muted", zoom=0.93) if (profile := words.dotted(*member.profile, experience)) else None,
            Text(words.dotted(*(each.text for each in status)), "strong", status[0].tone, 0.9) if status else None,
            STRETCH,
            gap=3,
        )
        picture = column(Photo(desk.read(photo, member.photo), member.name), STRETCH) if member.photo else None
        layout = row(picture, (text, 1), gap=10)
        layout.setContentsMargins(px(12), px(9), px(6), px(8))
        self.setLayout(layout)
        self.setAccessibleName(member.name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._edit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()
