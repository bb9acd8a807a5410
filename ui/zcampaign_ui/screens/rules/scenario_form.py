"""Opening the editor on a campaign's scenario, or on a raid that the club makes its own."""

from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign.play import scenarios
from zcampaign.reports import scenarios as reports
from zcampaign.reports.scenarios import ScenarioView
from zcampaign.rulebook.scenario import Draft, raid_draft
from zcampaign_ui.desk import Desk
from zcampaign_ui.screens.rules.scenario_editor import Editor, FactsEditor
from zcampaign_ui.screens.todays_game import play_scenario, when_played
from zcampaign_ui.widgets.form import field
from zcampaign_ui.widgets.inputs import Chooser
from zcampaign_ui.widgets.text import Text


def open_raid(parent: QWidget, desk: Desk, raid_id: str) -> None:
    open_draft(parent, desk, raid_draft(desk.rules, raid_id))


def edit_scenario(parent: QWidget, desk: Desk, scenario: ScenarioView | None) -> None:
    open_draft(parent, desk, desk.read(reports.draft_of, scenario.id) if scenario else Draft(""), scenario)


def open_draft(parent: QWidget, desk: Desk, draft: Draft, saved: ScenarioView | None = None) -> None:
    """It joins the campaign only when it is saved."""
    id = saved.id if saved else None
    others = [(each.id, each.name) for each in desk.read(reports.scenario_list) if each.id != id]
    following = Chooser(
        "Next chapter", [(None, "None"), *others], saved and saved.next_chapter and saved.next_chapter.id
    )
    facts = None
    if saved:
        facts = FactsEditor(
            desk.rules.numbers.facts, saved.undrawn, partial(desk.read, reports.undrawn_facts, saved.id)
        )
    form = Editor(parent, draft.name or "A new scenario", desk.rules, draft, facts)
    game = desk.read(reports.next_game)

    def save() -> None:
        desk.submit(scenarios.write_scenario, form.draft(), id, following.value())

    def save_and_play() -> None:
        save()
        play_scenario(desk, id or desk.read(reports.newest_scenario))

    play = form.button(f"Save and play it {when_played(game)}", save_and_play).unless(game.why_not)
    already = saved and saved.today and not game.new_day
    remarks = [Text(text, "small", "muted") for text in _remarks(desk, saved)]
    buttons = [*([] if already else [play]), form.button("Save", save, primary=True)]
    form.begin(field("Next chapter, offered after its game", following), *remarks, buttons=buttons)


def _remarks(desk: Desk, saved: ScenarioView | None) -> list[str]:
    remarks = []
    if saved and saved.today and desk.overview.game_under_way:
        remarks.append("The table is already set up, so changes to buildings and loot count from its next game.")
    elif saved and saved.played_day:
        remarks.append(f"It was played on day {saved.played_day}. Nothing that you change here changes that day.")
    if saved and saved.left_out:
        remarks.append(f"Left out, since the rules no longer have it: {saved.left_out}.")
    return remarks
