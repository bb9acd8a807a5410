"""What this laptop remembers. Nothing here belongs to a campaign."""

from pathlib import Path

from PySide6.QtCore import QSettings

_RECENT = 8


def _store() -> QSettings:
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "zcampaign", "zcampaign")


def get(key: str, default: str = "") -> str:
    return str(_store().value(key, default))


def put(key: str, value: str) -> None:
    _store().setValue(key, value)


def recent() -> list[Path]:
    """The newest first."""
    return [Path(line) for line in get("recent").split("\n") if line]


def remember(path: Path) -> None:
    known = recent()
    paths = list(dict.fromkeys([path.resolve(), *known]))[:_RECENT]
    if paths != known:
        put("recent", "\n".join(map(str, paths)))
