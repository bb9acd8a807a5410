"""Where the backups of a path are kept, how they are named, and what each holds."""

import os
import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from glob import glob
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from zcampaign.campaign.storage import database
from zcampaign.campaign.storage.errors import explained
from zcampaign.campaign.storage.versions import Version, version_of
from zcampaign.errors import FileTrouble
from zcampaign.writing import SUFFIX, explained_writing, safe_name

HOME_VARIABLE = "ZCAMPAIGN_BACKUPS"
# A serial number comes first, so that the order survives a clock that is put back.
_WHEN = "%Y%m%dT%H%M%S%z"

# Plain SQL, because a backup may be of any format.
_SUMMARY = """
    SELECT name, day,
        (SELECT label FROM action WHERE standing = 'done' OR id = 1 ORDER BY id DESC),
        (SELECT max(id) FROM action WHERE standing = 'done'),
        (SELECT group_concat(id) FROM open_question)
    FROM campaign"""


class Contents(NamedTuple):
    name: str
    day: int
    gangs: tuple[str, ...]  # those that are not retired
    last_action: str  # the label of the step that undo would take back
    last_action_id: int | None
    open_questions: str | None  # their ids, which change with each answer
    version: Version
    format: int


class Backup(NamedTuple):
    path: Path
    serial: int
    made: datetime  # with its time zone
    contents: Contents

    @property
    def dismissed(self) -> bool:
        """Whether the player has chosen to go on without the play that it holds."""
        return self._marker.exists()

    def dismiss(self) -> None:
        with explained_writing(self._marker):
            self._marker.touch()

    def delete(self) -> None:
        with suppress(OSError):  # it may be open somewhere, and will be deleted another time
            self.path.unlink()
            self._marker.unlink(missing_ok=True)

    @property
    def _marker(self) -> Path:
        return self.path.with_suffix(".dismissed")


def home() -> Path:
    from platformdirs import user_data_path  # slow to import, and launch does not need it

    return Path(os.environ.get(HOME_VARIABLE) or user_data_path("zcampaign", appauthor=False) / "backups")


def folder_of(campaign: Path) -> Path:
    path = Path(os.path.normcase(os.path.realpath(campaign)))
    return home() / f"{safe_name(path.stem)}-{sha256(os.fsencode(path)).hexdigest()[:12]}"


def listed(folder: Path, pattern: str = "*") -> list[Path]:
    """Unlike Path.glob, this raises nothing for a folder that may not be read."""
    return [folder / name for name in glob(pattern, root_dir=folder)]  # noqa: PTH207


def backups_in(folder: Path) -> list[Backup]:
    """The newest first."""
    found = []
    for path in listed(folder, f"*{SUFFIX}"):
        serial, _, when = path.stem.partition("_")
        # What is not a readable backup is neither offered nor ever deleted.
        with suppress(FileTrouble, ValueError), explained(path.name), closing(database.connect_read_only(path)) as copy:
            found.append(Backup(path, int(serial), datetime.strptime(when, _WHEN), contents_of(copy)))
    return sorted(found, key=lambda backup: (backup.serial, backup.made), reverse=True)


def next_backup_path(folder: Path, now: datetime) -> tuple[Path, int]:
    """The path and serial number of a new backup. The folder is made if need be."""
    with explained_writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    numbers = (path.name.partition("_")[0] for path in listed(folder, "*_*"))
    serial = 1 + max((int(number) for number in numbers if number.isdecimal()), default=0)
    return folder / f"{serial:05}_{now.strftime(_WHEN)}{SUFFIX}", serial


def contents_of(sqlite: sqlite3.Connection) -> Contents:
    if (row := sqlite.execute(_SUMMARY).fetchone()) is None:
        raise FileTrouble("The file holds no campaign.")
    name, day, label, action_id, questions = row
    gangs = tuple(gang for (gang,) in sqlite.execute("SELECT name FROM gang WHERE retired_day IS NULL ORDER BY id"))
    return Contents(name, day, gangs, label, action_id, questions, version_of(sqlite), database.format_of(sqlite))
