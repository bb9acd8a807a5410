"""A gang's secret fact, shown only once the others have looked away."""

from PySide6.QtWidgets import QWidget

from zcampaign.reports.rules.scenarios import facts_of
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.widgets.form import Form
from zcampaign_ui.desktop.widgets.text import Text


def show_facts(parent: QWidget, client: Client, gang_id: int) -> None:
    """It shows them at once, so the button that calls this must tell the others to look away."""
    facts = [Text(fact, "name") for fact in client.read(facts_of, gang_id)]
    none = Text("This gang has drawn no secret fact today. A successful IT roll in a scenario draws one.")
    Form(parent, "For your eyes only").ask(*facts or [none], buttons=[], closing="Hide it")
