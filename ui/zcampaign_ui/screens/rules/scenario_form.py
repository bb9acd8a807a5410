"""The form in which a campaign's scenario is written, or a raid is made the club's own."""

from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign.play import scenarios
from zcampaign.reports import scenarios as reports
from zcampaign.reports.scenarios import ScenarioView
from zcampaign.rulebook.scenario import Draft, raid_draft
from zcampaign_ui.desk import Desk
from zcampaign_ui.screens.rules.scenario_fields import WIDTH, FactsEditor, ScenarioFields, open_editor
from zcampaign_ui.screens.todays_game import play_scenario, when_played
from zcampaign_ui.widgets.form import Form, field
from zcampaign_ui.widgets.inputs import Chooser


def open_raid(parent: QWidget, desk: Desk, raid_id: str) -> None:
    """It joins the campaign only when it is saved."""
    _open(parent, desk, raid_draft(desk.rules, raid_id))


def edit_scenario(parent: QWidget, desk: Desk, scenario: ScenarioView | None) -> None:
    _open(parent, desk, desk.read(reports.draft_of, scenario.id) if scenario else Draft(""), scenario)


def _open(parent: QWidget, desk: Desk, draft: Draft, saved: ScenarioView | None = None) -> None:
    form, id = Form(parent, draft.name or "A new scenario", WIDTH), saved.id if saved else None
    others = [(each.id, each.name) for each in desk.read(reports.scenario_list) if each.id != id]
    following = Chooser(
        "Next chapter", [(None, "None"), *others], saved and saved.next_chapter and saved.next_chapter.id
    )
    facts = None
    if saved:
        facts = FactsEditor(
            desk.rules.numbers.facts, saved.undrawn, partial(desk.read, reports.undrawn_facts, saved.id)
        )
    fields = ScenarioFields(desk.rules, draft, facts, field("Next chapter, offered after its game", following))
    game = desk.read(reports.next_game)

    def save() -> None:
        desk.submit(scenarios.write_scenario, fields.draft(), id, following.value())

    def save_and_play() -> None:
        save()
        play_scenario(desk, id or desk.read(reports.newest_scenario))

    play = form.button(f"Save and play it {when_played(game)}", save_and_play).unless(game.why_not)
    buttons = [play] * (not saved or not saved.today or bool(game.new_day)) + [form.button("Save", save, primary=True)]
    open_editor(form, fields, _remarks(desk, saved), buttons)


def _remarks(desk: Desk, saved: ScenarioView | None) -> list[str]:
    remarks = []
    if saved and saved.today and desk.overview.game_under_way:
        remarks.append("The table is already set up, so changes to buildings and loot count from its next game.")
    elif saved and saved.played_day:
        remarks.append(f"It was played on day {saved.played_day}. Nothing that you change here changes that day.")
    if saved and saved.left_out:
        remarks.append(f"Left out, since the rules no longer have it: {saved.left_out}.")
    return remarks
