"""One piece of work on the second thread. If it takes a while, a form shows how far it is and can cancel it."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QProgressBar, QWidget

from zcampaign.progress import Progress
from zcampaign.service import Service
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.jobs import JobRunner
from zcampaign_ui.desktop.widgets.form import Form
from zcampaign_ui.desktop.widgets.style_sheets import styled
from zcampaign_ui.desktop.widgets.text import Text

T = TypeVar("T")
_STEPS = 100


class BackgroundTask(Form):
    """`failure` heads the message if the work is refused."""

    def __init__(self, parent: QWidget, client: Client, doing: str, failure: str) -> None:
        super().__init__(parent, doing)
        self.client, self._doing, self._failure = client, doing, failure
        self._bar = styled(QProgressBar())
        self._bar.setAccessibleName(doing)
        self._jobs = JobRunner(client, self)
        self._jobs.progressed.connect(self._show_progress)
        self._jobs.refused.connect(self._tell_why)
        self.finished.connect(self._jobs.stop)
        client.closing.connect(self.reject)

    def run(self, work: Callable[[Service, Progress], T], then: Callable[[T], object]) -> None:
        def finish(result: T) -> None:
            self.accept()
            then(result)

        self._jobs.start(self._doing, self._jobs.aside(work), finish)

    def _show_progress(self, doing: str, share: float) -> None:
        if doing:
            self._bar.setRange(0, _STEPS if share else 0)
            self._bar.setValue(round(share * _STEPS))
            if not self.layout():
                self.ask(self._bar, buttons=[])

    def _tell_why(self, why: str) -> None:
        self.accept()
        parent = self.parentWidget()
        assert parent is not None
        Form(parent, self._failure, 680).ask(*map(Text, why.splitlines()), buttons=[], closing="Close")
