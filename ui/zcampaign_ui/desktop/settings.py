"""What this laptop remembers. None of it is part of a campaign."""

import os
import zlib
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths

_RECENT = 8


def _store() -> QSettings:
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "zcampaign", "zcampaign")


def get(key: str, default: str = "") -> str:
    return str(_store().value(key, default))


def put(key: str, value: str) -> None:
    _store().setValue(key, value)


def key_for(campaign: Path, what: str) -> str:
    """For something that is remembered of one campaign, such as the picked gang."""
    return f"campaign {zlib.crc32(bytes(campaign.resolve())):08x}/{what}"


def recent() -> list[Path]:
    """The newest first."""
    return [Path(line) for line in get("recent").split("\n") if line]


def remember(path: Path) -> None:
    known = recent()
    paths = list(dict.fromkeys([path.resolve(), *known]))[:_RECENT]
    if paths != known:
        put("recent", "\n".join(map(str, paths)))


def usual_folder() -> Path:
    """Where the last campaign was, if anything can be saved there, or else the user's documents."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = [*(path.parent for path in recent()), Path(documents)]
    return next((folder for folder in folders if folder.is_dir() and os.access(folder, os.W_OK)), Path.home())
