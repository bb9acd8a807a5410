"""Saving an export, in the format that its file's suffix names."""

from collections.abc import Callable
from pathlib import Path

from zcampaign import words
from zcampaign.campaign.state import State
from zcampaign.errors import Refusal
from zcampaign.exchange.json_export import campaign_json
from zcampaign.exchange.roster_export import roster_csv
from zcampaign.progress import Progress, unheard
from zcampaign.writing import check_replaceable, write_file


def _workbook(state: State, progress: Progress) -> bytes:
    from zcampaign.exchange.workbook_export import campaign_workbook  # openpyxl is slow to import.

    return campaign_workbook(state, progress)


def _club_page(state: State, progress: Progress) -> bytes:
    from zcampaign.exchange.club_page import club_page_html  # so are Jinja2 and Pillow

    return club_page_html(state, progress)


FORMATS: dict[str, Callable[[State, Progress], bytes]] = {
    ".json": campaign_json,
    ".xlsx": _workbook,
    ".csv": roster_csv,
    ".html": _club_page,
}


def save_export(state: State, path: Path, progress: Progress = unheard) -> None:
    """If `progress` raises, nothing is written."""
    check_replaceable(path)
    if path.suffix.lower() not in FORMATS:
        endings = words.listed([*FORMATS, ".png"], "or")  # a picture is made by the sheets
        raise Refusal(f"The name of an export must end in {endings}, and {path.name} does not.")
    data = FORMATS[path.suffix.lower()](state, progress)
    progress(1)
    write_file(path, data)
