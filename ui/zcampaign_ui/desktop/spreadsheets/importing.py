"""Bringing a roster in: reading it, showing its preview, and adding its gangs."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from zcampaign.progress import Progress
from zcampaign.service import Service, spreadsheets
from zcampaign.service.spreadsheets import PASTED, ImportPlan, Preview
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.spreadsheets.background_task import BackgroundTask
from zcampaign_ui.desktop.spreadsheets.preview_form import PreviewForm

_FAILURE = "Nothing was imported"


def start_import(window: QWidget, client: Client, source: Path | str) -> None:
    """`source` is a file, or text that was pasted."""

    def read(service: Service, progress: Progress) -> Preview:
        file = spreadsheets.open_roster(service, source, progress=lambda share: progress(share / 2))
        return spreadsheets.preview(service, file, file.remembered, lambda share: progress(0.5 + share / 2))

    def show(first: Preview) -> None:
        PreviewForm(window, client, first, partial(_add_gangs, window, client, first.reading.source))

    name = source.name if isinstance(source, Path) else PASTED
    BackgroundTask(window, client, f"Reading {name}", _FAILURE).run(read, show)


def _add_gangs(window: QWidget, client: Client, source: str, plan: ImportPlan) -> None:
    added = False

    def add(service: Service, progress: Progress) -> None:
        nonlocal added
        spreadsheets.add_gangs(service, plan, progress)
        added = True

    def show() -> None:
        """Also after a Cancel that came too late to stop it."""
        if added:
            client.screen_wanted.emit("Gangs")  # first, so that it sees the newcomers arrive and turns to them
            client.service.catch_up()  # the second thread has its own connection, like another program
            client.said.emit(f"Imported from {source}: {spreadsheets.headcount(plan.gangs)}", "plain")

    task = BackgroundTask(window, client, f"Importing {source}", _FAILURE)
    task.finished.connect(show)
    task.run(add, lambda _: None)
