"""How every command opens a campaign."""

from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from zcampaign.service import Service


def open_campaign(path: Path, *, to_change: bool = False) -> "AbstractContextManager[Service]":
    from zcampaign.service.files import open_briefly  # SQLAlchemy is slow to import, and `roll` does without it

    return open_briefly(path, lambda warning: click.echo(f"Warning: {warning}", err=True), to_change=to_change)
