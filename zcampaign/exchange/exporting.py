"""Saving an export, in the format that its file's suffix names."""

from collections.abc import Callable
from pathlib import Path

from zcampaign import words
from zcampaign.campaign.file import CampaignFile
from zcampaign.campaign.state import State
from zcampaign.errors import Refusal
from zcampaign.exchange.json_export import campaign_json
from zcampaign.writing import whole_file

FORMATS: dict[str, Callable[[State], bytes]] = {".json": campaign_json}


def save_export(file: CampaignFile, path: Path) -> None:
    with whole_file(path) as draft:
        if path.suffix.lower() not in FORMATS:
            raise Refusal(f"The name of an export must end in {words.listed(FORMATS, 'or')}, and {path.name} does not.")
        with file.reading() as state:
            draft.write_bytes(FORMATS[path.suffix.lower()](state))
