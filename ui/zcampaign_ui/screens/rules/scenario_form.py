"""The form in which a scenario is written. Its facts stay hidden until the author asks for them."""

from PySide6.QtWidgets import QWidget

from zcampaign.play import scenarios
from zcampaign.reports.scenarios import ScenarioView, undrawn_facts
from zcampaign.rulebook.scenario import raids
from zcampaign_ui.desk import Desk
from zcampaign_ui.widgets.button import Button
from zcampaign_ui.widgets.form import Form, confirm, field
from zcampaign_ui.widgets.inputs import line_edit, note_edit
from zcampaign_ui.widgets.layout import column


def edit_scenario(parent: QWidget, desk: Desk, scenario: ScenarioView | None) -> None:
    form = Form(parent, scenario.name if scenario else "A new scenario", 620)
    name = line_edit("Name", scenario.name if scenario else "")
    brief = note_edit("Brief", scenario.brief if scenario else "", "What the players are told")
    locals = line_edit(
        "Hostile locals", scenario.locals if scenario else "", "None, or their name: they get a sound track"
    )
    facts = note_edit("Secret facts", hint="One to a line", height=170)
    reveal = Button("I am the author: show the undrawn facts")

    def show_facts() -> None:
        facts.setPlainText("\n".join(desk.read(undrawn_facts, scenario.id) if scenario else ()))
        facts.setEnabled(True)
        reveal.hide()

    def save() -> None:
        typed = tuple(facts.toPlainText().splitlines()) if facts.isEnabled() else None
        draft = scenarios.Draft(name.text(), brief.toPlainText(), locals.text(), typed)
        desk.submit(scenarios.write_scenario, draft, scenario.id if scenario else None)

    reveal.clicked.connect(show_facts)
    facts.setEnabled(False)
    secrets = field(f"Secret facts, up to {desk.rules.numbers.facts}", column(reveal, facts))
    parts = field("Name", name), field("Brief", brief), field("Hostile locals", locals), secrets
    form.ask(*parts, buttons=[form.button("Save", save, primary=True)])
    if not scenario:
        show_facts()
    name.setFocus()


def open_raid(parent: QWidget, desk: Desk, raid_id: str) -> None:
    raid = raids()[raid_id]
    draft = scenarios.Draft(raid.name, raid.brief, raid.locals, raid.facts)
    confirm(parent, raid.name, raid.brief, "Save", lambda: desk.submit(scenarios.write_scenario, draft))
