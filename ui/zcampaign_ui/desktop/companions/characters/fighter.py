"""One place in a fight's order of turns."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from zcampaign import words
from zcampaign.companions.characters.reports import views
from zcampaign_ui.desktop.companions.characters.controls import Host
from zcampaign_ui.desktop.portraits import paint_portrait
from zcampaign_ui.desktop.theme import Style, colour
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.icons import paint_icon
from zcampaign_ui.desktop.widgets.scaling import scaled, scaled_font

_HEIGHT, _NAME_LEFT, _FIGURES_WIDTH, _BAR_WIDTH = 38, 76, 146, 82
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class FighterButton(Button):
    """Initiative, picture, name and state, hit points and AC. It opens the fighter's menu."""

    def __init__(self, host: Host, view: views.FighterTile) -> None:
        super().__init__("")
        self.fighter, self._client = view, host.client
        self.opening(lambda menu: host.fill(menu, self.fighter.menu))
        self.squeezable().setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def present(self, view: views.FighterTile) -> None:
        self.fighter = view
        hp = f"{view.hp} of {view.most_hp} HP" if view.most_hp else ""
        about = words.dotted("Their turn" if view.current else "", hp, f"AC {view.ac}", view.state)
        self.say(view.name)
        self.named(f"{view.name}, in the fight").tip(f"{view.name}: {about}").setAccessibleDescription(about)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self._px(300), self._px(_HEIGHT))

    def paint_face(self, painter: QPainter) -> None:
        view, px, height = self.fighter, self._px, self.height()
        if view.current:
            self._paint_turn(painter)
        count = QRect(px(2), 0, px(34), height)
        self._write(painter, count, view.initiative or "·", "name", "amber" if view.current else "muted", centred=True)
        if view.portrait:
            paint_portrait(painter, QRect(px(40), px(3), px(27), height - px(6)), self._client, view.portrait)
        else:
            paint_icon(painter, view.icon, px(41), px(7), px(24), colour("bad"))
        right = self.width() - px(_FIGURES_WIDTH)
        name = QRect(px(_NAME_LEFT), px(2), right - px(_NAME_LEFT + 6), px(19) if view.state else height - px(4))
        self._write(painter, name, view.name, "strong", "plain")
        self._write(painter, name.translated(0, px(16)), view.state, "small", "muted" if view.enemy else "bad")
        if view.most_hp:
            self._paint_hit_points(painter, right)
        self._write(painter, QRect(self.width() - px(52), 0, px(50), height), f"AC {view.ac}", "small", "muted")

    def _paint_turn(self, painter: QPainter) -> None:
        painter.setPen(colour("amber"))
        tint = colour("amber").toRgb()
        tint.setAlpha(45)
        painter.setBrush(tint)
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), self._px(6), self._px(6))

    def _paint_hit_points(self, painter: QPainter, left: int) -> None:
        view, px = self.fighter, self._px
        tone = "bad" if 2 * view.hp <= view.most_hp else "good"
        self._write(
            painter, QRect(left, px(3), px(_BAR_WIDTH), px(20)), f"{view.hp}/{view.most_hp} HP", "strong", "plain"
        )
        painter.setPen(Qt.PenStyle.NoPen)
        for share, fill in ((1, "line"), (view.hp / view.most_hp, tone)):
            painter.setBrush(colour(fill))
            painter.drawRoundedRect(QRectF(left, px(25), px(_BAR_WIDTH) * share, px(6)), px(3), px(3))

    def _write(
        self, painter: QPainter, box: QRect, text: str, style: Style, tone: str, *, centred: bool = False
    ) -> None:
        painter.setFont(scaled_font(self, style))
        painter.setPen(colour(tone))
        cut = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
        painter.drawText(box, int(Qt.AlignmentFlag.AlignCenter if centred else _LEFT), cut)

    def _px(self, length: int) -> int:
        return scaled(self, length)
