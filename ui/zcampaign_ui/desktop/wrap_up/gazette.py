"""The field for a gang's line for the gazette."""

from PySide6.QtWidgets import QWidget

from zcampaign import limits
from zcampaign.reports.wrap_up.one_pass import PassView
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.gazette.buttons import report_button
from zcampaign_ui.desktop.widgets.inputs import line_edit
from zcampaign_ui.desktop.widgets.layout import row


class GazetteField(QWidget):
    """It is saved on Return, or when the focus leaves it."""

    def __init__(self, client: Client) -> None:
        super().__init__()
        self._client = client
        self._view: PassView | None = None
        self.field = line_edit("", hint="One line on how it went, for the gazette")
        self.field.setMaxLength(limits.GAZETTE_LINE)
        self.field.editingFinished.connect(self._save)
        self.setLayout(row((self.field, 1), report_button(client, lambda: client.overview.day, small=True)))

    def present(self, view: PassView, whose: str) -> None:
        """Words that are being typed stay, unless the saved line or the gang has changed."""
        was, self._view = self._view, view
        if not was or (was.line, was.write_line.call) != (view.line, view.write_line.call):
            self.field.setText(view.line)
        self.field.setAccessibleName(f"Line for the gazette from {whose}")

    def _save(self) -> None:
        if self._view and self.field.isModified():
            self.field.setModified(False)
            if self.field.text() != self._view.line:
                self._client.take(self._view.write_line, text=self.field.text())
