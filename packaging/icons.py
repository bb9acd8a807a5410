"""The app's icon, drawn from its one SVG in the format that each system wants."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from zcampaign.rulebook.files.loading import DATA

SVG = DATA / "icons" / "zcampaign.svg"
_SIDE = 1024


def draw(path: Path) -> Path:
    """An .ico or an .icns, with each of the sizes that the format holds."""
    image = QImage(_SIDE, _SIDE, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter)
    Image.frombytes("RGBA", (_SIDE, _SIDE), bytes(image.constBits())).save(path)
    return path
