"""The parts of the front page that hold words which can be changed."""

from contextlib import suppress
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QByteArray, QRect, QSize, Qt
from PySide6.QtGui import QColor, QImageReader, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from zcampaign.art.badges import Badge
from zcampaign.art.portraits import Frame
from zcampaign.errors import FileTrouble
from zcampaign.reports.gangs.members import photo
from zcampaign.reports.gazette.desk import PhotoPiece, Piece
from zcampaign.reports.gazette.views import Award, GangStory, Memorial, Notice
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.gazette.editing import Editable, Editing
from zcampaign_ui.desktop.offers import OfferButton
from zcampaign_ui.desktop.portraits import PortraitLabel, paint_photo
from zcampaign_ui.desktop.theme import Style, px
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, box, column, row
from zcampaign_ui.desktop.widgets.text import Line, Text, caption


class Paragraphs(Editable):
    def __init__(self, editing: Editing, style: Style = "body", size: float = 1, empty: str = "") -> None:
        self.words, self._empty = Text(style=style, size=size), empty
        super().__init__(editing, self.words)
        self.words.setAlignment(Qt.AlignmentFlag.AlignTop)

    def present(self, piece: Piece) -> None:
        super().present(piece)
        nothing = "Left out" if piece.changed else self._empty
        self.words.say(piece.text or nothing, "plain" if piece.text else "muted")


class AwardPiece(QWidget):
    def __init__(self, editing: Editing, shown: tuple[Award, Piece]) -> None:
        super().__init__()
        self._badge = BadgeView(Badge(""), 30)
        self._title, self._winner = Text(style="caption", tone="muted"), Text(style="strong")
        self._figure = Text(style="small")
        words = column(self._title, self._winner, self._figure, gap=0)
        self._words = Editable(editing, box(row(column(self._badge, STRETCH), (words, 1))))
        self.setLayout(column(self._words, STRETCH, gap=0))
        self.present(shown)

    def present(self, shown: tuple[Award, Piece]) -> None:
        award, piece = shown
        self._badge.present(award.badge)
        self._title.say(award.title)
        self._winner.say(award.winner)
        self._figure.say(award.figure)
        self._words.present(piece)


class NoticePiece(QWidget):
    def __init__(self, editing: Editing, shown: tuple[Notice, Piece]) -> None:
        super().__init__()
        self._badge, self._title, self._words = BadgeView(Badge("")), Text(style="name"), Paragraphs(editing)
        self.setLayout(column(row(self._badge, (self._title, 1)), self._words, STRETCH, gap=4))
        self.present(shown)

    def present(self, shown: tuple[Notice, Piece]) -> None:
        notice, piece = shown
        self._badge.present(notice.badge)
        self._title.say(notice.title)
        self._words.present(piece)


class MemorialPiece(Card):
    def __init__(self, editing: Editing, shown: tuple[Memorial, Piece]) -> None:
        super().__init__()
        self._portrait, self._fate = PortraitLabel(editing.client, 72), caption("")
        self._name, self._about = Text(style="name"), Text(style="small", tone="muted")
        self._words = Paragraphs(editing, empty="No epitaph")
        words = column(self._fate, self._name, self._about, self._words, STRETCH, gap=2)
        self.setLayout(row(column(self._portrait, STRETCH), (words, 1), gap=10, pad=12))
        self.dress("card", "plain", 2)
        self.present(shown)

    def present(self, shown: tuple[Memorial, Piece]) -> None:
        lost, piece = shown
        self._portrait.present(lost.portrait, lost.name)
        self._fate.say("In memory" if lost.fate == "dead" else "Gone")
        self._name.say(lost.name)
        self._about.say(lost.about)
        self._words.present(piece)


class GangShown(NamedTuple):
    story: GangStory
    paragraph: Piece
    writing: Piece


class GangPiece(QWidget):
    """The app's paragraph, and under it the players' own words."""

    def __init__(self, editing: Editing, shown: GangShown) -> None:
        super().__init__()
        self._badge, self._name, self._words = BadgeView(Badge("")), Line(style="name").filling(), Paragraphs(editing)
        self._line, self._write_up = Text(style="strong"), Text()
        self.writing = Editable(editing, box(column(self._line, self._write_up, gap=6)))
        self._own = Card(row(self.writing))
        self._own.dress("page", "page")
        if layout := self._own.layout():
            layout.setContentsMargins(px(14), px(6), px(4), px(6))
        self.setLayout(column(row(self._badge, (self._name, 1)), self._words, self._own, STRETCH, gap=5))
        self.present(shown)

    def present(self, shown: GangShown) -> None:
        story = self.story = shown.story
        self._badge.present(story.emblem)
        self._name.say(story.name)
        self._words.present(shown.paragraph)
        self._own.stripe(QColor(story.emblem.colour))
        self._line.say_or_hide(story.line and f"“{story.line}”")
        invitation = "" if story.line else "Add a line or a write-up"
        self._write_up.say_or_hide(story.write_up or invitation, "plain" if story.write_up else "muted")
        self.writing.present(shown.writing)


class PhotoWithCaption(QWidget):
    def __init__(self, editing: Editing, shown: PhotoPiece) -> None:
        super().__init__()
        self._photo = _WholePhoto(editing.client, shown.photo)
        self._caption = Paragraphs(editing, "small", 1.1, "Add a caption")
        self._remove = OfferButton(editing.client, small=True)
        under = row((self._caption, 1), column(self._remove, STRETCH), gap=4)
        self.setLayout(column(self._photo, under, STRETCH, gap=5))
        self.present(shown)

    def present(self, shown: PhotoPiece) -> None:
        self._photo.setAccessibleName(shown.caption.text or "A photo of the table")
        self._caption.present(shown.caption)
        self._remove.present(shown.remove).named(f"Remove photo {shown.number}")


class _WholePhoto(QWidget):
    def __init__(self, client: Client, hash: str) -> None:
        super().__init__()
        self._client, self._hash, self._shape = client, hash, QSize(4, 3)
        with suppress(FileTrouble):  # it is then painted as damaged
            (data := QBuffer()).setData(QByteArray(client.read(photo, hash)))
            if (size := QImageReader(data).size()).isValid():
                self._shape = size
        self.setFixedHeight(px(260))

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self._shape.scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
        with QPainter(self) as painter:
            area = QRect(0, self.height() - size.height(), size.width(), size.height())
            paint_photo(painter, area, self._client, self._hash, Frame())
