"""Saving a campaign in another program's format, and a blank roster to hand to players."""

from pathlib import Path

from zcampaign.exchange import exporting
from zcampaign.exchange.rosters.template import save_template
from zcampaign.progress import Progress, unheard
from zcampaign.reports.overview import rules_in_force
from zcampaign.service.campaign import Service


def save_export(service: Service, path: Path, progress: Progress = unheard) -> None:
    """In the format that the path's suffix names. If `progress` raises, nothing is written."""
    service.read(exporting.save_export, path, progress)


def save_blank_roster(service: Service, path: Path) -> None:
    save_template(path, service.read(rules_in_force))
