"""Fields that the survivor's forms and the party's share."""

from collections.abc import Iterable

from PySide6.QtWidgets import QLayout, QLineEdit, QWidget

from zcampaign import words
from zcampaign.errors import Refusal
from zcampaign_ui.desktop.widgets.form import field
from zcampaign_ui.desktop.widgets.inputs import Chooser, Number
from zcampaign_ui.desktop.widgets.layout import STRETCH, row


def labelled(*widgets: QWidget) -> QLayout:
    """Side by side, each under its own name. Those that can be wider share the room."""
    shares = [(field(each.accessibleName(), each), int(not isinstance(each, Number))) for each in widgets]
    return row(*shares, None if any(share for _, share in shares) else STRETCH, gap=12)


def chooser_of(name: str, ids: Iterable[str], value: str = "") -> Chooser:
    return Chooser(name, [(id, words.capital(id)) for id in ids], value)


def decimal_in(edit: QLineEdit) -> float | None:
    """None when it is empty."""
    text = edit.text().strip()
    try:
        return float(text.replace(",", ".")) if text else None
    except ValueError:
        raise Refusal(f"{edit.accessibleName()}: “{text}” is not a number.") from None
